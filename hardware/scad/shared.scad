// What both cases have: the cell holder, the door's captive screw, the feet and the light cells. In millimetres.
// A "reported" size is second-hand, from other projects' notes. An "unconfirmed" one has no source: measure yours.
//
// Everything is modelled face down. z is the depth below the face, +y is twelve o'clock (the USB port), and
// bearings run from +y towards +x. Each case sets `depth`, where its floor begins.

led = [5, 5, 1.6];
holder = [58, 48, 17.4];  // BH3AAW, reported as 57.2 x 46.6; its end walls' height and leads' exit are unconfirmed
cell = [14.5, 50.5];  // diameter, length
usb_plug = [11.5, 20, 8];  // unconfirmed
foot = [8, 7, 2.8];  // stuck-on diameter, flat tip's diameter (unconfirmed), height; SJ5076, reported within 0.5
m3 = 3;
m3_head = 6;
m3_length = 16;
m3_pilot = 2.6;
m3_nut = [5.5, 2.4];  // across the flats, thick
lock_nut_height = 4;

wall = 2;
plate = 2.4;  // face, floor and door; snap-in buttons grip 2 to 4 mm
rib = 1.6;
play = 0.4;
tiny = 0.01;

baffle = 1.2;
baffle_depth = 6;
throat = led.y / 2 - 0.4;  // half the width of a light cell at its LED

// Smaller than the holder, whose ends then rest on the floor.
door_opening = [holder.x - 3.6, holder.y - 2];
door_post = 10;
thread_past_lock_nut = 5;
lock_nut_well = 9.4;

function polar(radius, bearing) = radius * [sin(bearing), cos(bearing)];

function nut_z() = depth - lock_nut_well - rib - m3_nut[1];

module facing(bearing) rotate(-bearing) children();

module at_each(points) for (point = points) translate(point) children();

// Standing on z = 0, centred in x and y.
module block(size) translate([-size.x / 2, -size.y / 2, 0]) cube(size);

module between(top, bottom) translate([0, 0, top]) linear_extrude(bottom - top) children();

module band(inner, outer) difference() {
    circle(outer);
    circle(inner);
}

// One between each two LEDs, stopping a layer short of them. They also join the middle of the face to the rest.
module baffles(top, length, bottom = baffle_depth - 0.2) between(top, bottom)
    for (index = [0:leds - 1]) facing(index * 360 / leds)
        translate([0, led_radius]) square([baffle, length], center = true);

// For a screw whose head is flush with z = 0. Past the head it runs on as a bore.
module countersink(bore = 1) rotate_extrude($fn = 20) polygon([
    [0, -m3_length], [(m3 + play) / 2, -m3_length], [(m3 + play) / 2, (m3 - m3_head) / 2],
    [(m3_head + play) / 2, 0], [(m3_head + play) / 2, bore], [0, bore]
]);

// A plate of the floor's thickness, in the floor's place.
module underside(screws) difference() {
    between(depth, depth + plate) children();
    at_each(screws) translate([0, 0, depth + plate]) countersink();
}

// A door's screw carries a lock nut, which turns with it in a well and keeps it in the door. It screws into a
// plain nut, which is pushed along a slot from +x, past a pinch that then holds it under the screw.
module door_post_hollow() {
    between(depth - lock_nut_well, depth + tiny) circle(d = 7, $fn = 20);
    between(depth + plate - m3_length - 1, depth) circle(d = m3 + play, $fn = 12);
    slot = m3_nut[0] + play / 2;
    between(nut_z() - play, nut_z() + m3_nut[1]) difference() {
        hull() for (x = [0, door_post]) translate([x, 0]) circle(d = slot / cos(30), $fn = 6);
        for (side = [-1, 1]) translate([2.6, side * slot / 2]) scale([4, 1]) circle(0.25, $fn = 4);
    }
}

// Bought parts, as plain shapes that enclose the real ones.

module cell_holder() difference() {
    block(holder);
    translate([0, 0, 2]) block([cell[1] + 3, holder.y - 3, holder.z]);
}

module cells() for (row = [-1:1]) translate([0, row * (cell[0] + play), 2 + cell[0] / 2])
    rotate([0, 90, 0]) cylinder(d = cell[0], h = cell[1], center = true, $fn = 24);

// Drawn at the root of the thread, which is what a pilot hole must clear.
module countersunk_screw(head = depth + plate) translate([0, 0, head]) rotate_extrude($fn = 20) polygon([
    [0, -m3_length], [1.2, -m3_length], [1.2, 1.2 - m3_head / 2], [m3_head / 2, 0], [0, 0]
]);

module hexagon_nut(top, height) between(top, top + height) difference() {
    circle(d = m3_nut[0] / cos(30), $fn = 6);
    circle(d = m3, $fn = 12);
}

module nut() hexagon_nut(nut_z(), m3_nut[1]);

module lock_nut() hexagon_nut(depth + plate - m3_length + thread_past_lock_nut, lock_nut_height);

module rubber_foot(top = depth + plate)
    translate([0, 0, top]) cylinder(d1 = foot[0], d2 = foot[1], h = foot[2], $fn = 24);
