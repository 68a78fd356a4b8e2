// The hand-wired puck's own bought parts, and the layout that follows from them and from the sizes in puck.scad.
//
// The Pico's outline is from its datasheet. The ring's diameters are from Adafruit's board file, and that an unbranded
// "66 mm" ring is the same is unconfirmed. So is the button's height above the face. The Pico's holes, socket and
// BOOTSEL, the ring's thickness, and the piezo (PS1240P02BT), button (OBSF-30) and rocker (KCD11-101) are reported.

ring_pcb = 1.6;
button_height = 8;
pico = [21, 51, 1];
pico_holes = [[-5.7, 23.5], [5.7, 23.5]];  // the two beside the USB socket
pico_socket = [8, 5.6, 2.8];
pico_socket_overhang = 1.3;
pico_bootsel = [-3.3, 13.2];
bootsel_button = [3.4, 4.3, 2.5];
piezo_diameter = 12.2;
piezo_height = 6.5;
rocker = [13.6, 17.5, 8.8];  // the part behind the panel, terminals included
rocker_flange = [15, 2, 10.5];
stripboard = [22, 42, 1.6];
stripboard_load = 12;  // height of the parts on it
m2_pilot = 1.7;
m2_length = 6;

led_radius = (ring_outer + ring_inner) / 4;
diffuser_thickness = 0.8;
ring_back = baffle_depth + led.z + ring_pcb;
pocket = [ring_inner / 2 - play, ring_outer / 2 + play];  // radii

button_room = button_hole / 2 + 3;  // radius kept free for its clips or nut
depth = max(button_depth + 4, ring_back + 8 + holder.z + play);

bay_wall_y = -(button_hole / 2 + play + rib / 2);
holder_at = [0, bay_wall_y - rib / 2 - play - holder.y / 2, depth - play - holder.z];
inside = max(
    norm([holder.x / 2, holder_at.y - holder.y / 2]) + 2 * play,
    button_room + pico.y + 3,
    (face_diameter / 2 + 1.5) / cos(22.5) + 5,  // the eight feet must enclose the face
    72  // room for the stripboard
);
outside = inside + wall;
shoulder = 15;  // depth at which the wall turns upright
face_radius = max(face_diameter / 2 + 1.5, outside - 0.9 * shoulder);  // a steeper flare would need supports

pico_at = [0, sqrt(inside ^ 2 - (pico.x / 2) ^ 2) - play - pico.y / 2, depth - 7];
usb_z = pico_at.z + pico.z + pico_socket.z / 2;
rocker_bearing = 25;
piezo_bearing = 270;
piezo_z = depth - 1 - piezo_diameter / 2;
stripboard_at = [inside - 11 - stripboard.x / 2, 9, depth - 2 - stripboard_load - stripboard.z];

door_screws = [for (side = [-1, 1]) [side * (holder.x / 2 + play + door_post / 2), holder_at.y - 2]];
floor_screws = [for (bearing = [55, 125, 235, 305]) polar(inside - 3, bearing)];
feet = [for (bearing = [0:45:359]) polar(outside - 6, bearing)];
