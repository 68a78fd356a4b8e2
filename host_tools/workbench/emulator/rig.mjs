// A Pico on the bench, with a button, probes on its pins and a USB cable. It outlives the Pico's resets.
import { Entropy } from './chance.mjs';
import { Pico } from './pico.mjs';
import { isDozing } from './sleep.mjs';
import { Supply } from './supply.mjs';
import { UsbHost } from './usb-host.mjs';
import { Ws2812 } from './ws2812.mjs';

const USB_POLL_MS = 0.25;
const OWN_START_MS = 30; // MicroPython itself may set GP15 before it runs any file

export class Rig {
  /** Takes the serial output in place of `report` while a client is connected. */
  client = null;
  powered = true;
  #reading;
  #pressed = false;
  #buttonEdges = [];
  #operationsUntilCut = Infinity;
  #earlierIdleMs = 0;
  #earlierDozingMs = 0;
  #live = true;
  #ring = new Ws2812();
  #pinsMoved = new Set();
  #news = { piezo: [], serial: [], operations: [], resets: [] };

  constructor(bootrom, flash, { seed, uptimeMs, usb, pins, cpu, supply }) {
    Object.assign(this, { bootrom, pins, cpu, entropy: new Entropy(seed, flash), hasHost: usb !== 'absent' });
    this.#reading = usb !== 'stalled';
    this.supply = supply && new Supply(supply, this.hasHost);
    this.#powerOn(flash, uptimeMs, 0);
    if (supply?.latch && !this.hasHost) {
      this.#followSupply();
      this.supply.changes = [];
    }
  }

  get ms() {
    return (this.pico.clock.nanos - this.zeroNanos) / 1e6;
  }

  get idleMs() {
    return this.#earlierIdleMs + this.pico.idleNanos / 1e6;
  }

  set reading(reading) {
    this.host.reading = this.#reading = reading;
  }

  scheduleButton(ms, pressed) {
    const later = this.#buttonEdges.findIndex(([at]) => at > ms);
    this.#buttonEdges.splice(later < 0 ? Infinity : later, 0, [ms, pressed]);
  }

  plug(plugged) {
    this.supply.plug(this.ms, (this.hasHost = plugged));
    if (this.host) this.host.reading = false;
    this.host = null;
  }

  cutPowerAfter(operations) {
    this.#operationsUntilCut = operations;
  }

  runUntil(endMs) {
    while (this.powered) {
      while (this.#buttonEdges.length && this.#reached(this.#buttonEdges[0][0])) {
        this.#pressed = this.#buttonEdges.shift()[1];
        this.pico.ground(this.pins.button, this.#pressed);
        if (this.#pressed) this.supply?.pressed(this.ms);
      }
      if (this.supply) this.#followSupply();
      if (this.#reached(endMs)) return;
      this.host?.pump();
      const nextPoll = (this.host ? this.host.hasMoreToSend : this.hasHost) ? this.ms + USB_POLL_MS : Infinity;
      const nextChange = Math.min(this.#buttonEdges[0]?.[0] ?? Infinity, this.supply?.diesAt(this.ms) ?? Infinity);
      const until = this.#nanos(Math.min(endMs, nextPoll, nextChange));
      if (this.#live) this.pico.runUntil(until);
      else this.#lieDead(until - this.pico.clock.nanos);
      if (this.pico.wantsReset) this.#reset();
    }
  }

  /** What has happened since the last report. */
  report() {
    const { piezo, serial, operations, resets } = this.#news;
    return {
      now: this.ms,
      idle: this.idleMs,
      dozing: this.#earlierDozingMs + this.pico.dozingNanos / 1e6,
      powered: this.powered,
      supply: this.supply?.changes.splice(0) ?? [],
      frames: this.#ring.take(this.ms),
      piezo: piezo.splice(0),
      serial: Buffer.concat(serial.splice(0)).toString('hex'),
      operations: operations.splice(0),
      resets: resets.splice(0),
      pinsMoved: [...this.#pinsMoved],
      random: this.entropy.given.splice(0),
    };
  }

  #nanos(ms) {
    return this.zeroNanos + Math.round(ms * 1e6);
  }

  #reached(ms) {
    return this.pico.clock.nanos >= this.#nanos(ms);
  }

  #reset() {
    this.#news.resets.push(this.ms);
    this.#releasePiezo();
    this.#startAgain();
  }

  #followSupply() {
    const live = this.supply.isLive(this.ms);
    if (live && !this.#live) this.#startAgain();
    if (!live && this.#live) {
      this.#releasePiezo();
      this.supply.disconnect(this.ms);
    }
    this.#live = live;
    if (this.hasHost && !this.host && !isDozing(this.pico.mcu)) {
      this.#connectHost();
      this.pico.mcu.usbCtrl.resetDevice();
    }
  }

  #lieDead(nanos) {
    this.zeroNanos -= nanos;
    this.#earlierIdleMs += nanos / 1e6;
  }

  #releasePiezo() {
    this.pins.piezo.forEach((_, leg) => this.#news.piezo.push([this.ms, leg, null]));
  }

  #startAgain() {
    this.#earlierIdleMs = this.idleMs;
    this.#earlierDozingMs += this.pico.dozingNanos / 1e6;
    this.#powerOn(this.pico.mcu.flash, 0, this.ms);
  }

  #powerOn(flash, uptimeMs, ms) {
    const pico = (this.pico = new Pico(this.bootrom, flash, this.entropy, uptimeMs, this.cpu));
    this.zeroNanos = pico.clock.nanos - Math.round(ms * 1e6);
    pico.ground(this.pins.button, this.#pressed);
    pico.mcu.gpio.forEach((gpio, pin) => {
      let last = gpio.value; // rp2040js reports one change that never was
      gpio.addListener((state) => {
        if (state !== last && this.ms > ms + OWN_START_MS) this.#pinsMoved.add(pin);
        last = state;
      });
    });
    pico.watch(this.pins.ring, (level) => this.#ring.edge(this.ms, level));
    this.pins.piezo.forEach((pin, leg) => pico.watch(pin, (level) => this.#news.piezo.push([this.ms, leg, level])));
    pico.onFlashOperation = (offset, size, data) => {
      this.#news.operations.push([this.ms, offset, size, data?.toString('hex') ?? null]);
      if (--this.#operationsUntilCut > 0) return;
      pico.halted = true;
      this.powered = false;
    };
    this.supply?.connect(pico, () => this.ms);
    if (this.hasHost) this.#connectHost();
  }

  #connectHost() {
    this.host = new UsbHost(this.pico.mcu, (bytes) => (this.client ? this.client.write(bytes) : this.#news.serial.push(bytes)));
    this.host.reading = this.#reading;
  }
}
