// Web Serial with one port, whose other end is the test's `exchange(text)`. That gives null once the cable
// is out. `serialFault` names the call that is to fail, and `pickers` has the options of each port picker.
{
  const fail = (name) => Promise.reject(new DOMException("", name));
  const port = {
    isOpen: false,
    async open() {
      if (this.isOpen || window.serialFault === "open") return fail("NetworkError");
      let [unsent, isCancelled] = ["", false];
      this.isOpen = true;
      this.hasDtr = false;
      this.writable = new WritableStream({
        write(bytes) {
          unsent += new TextDecoder().decode(bytes);
        },
        close: () => window.exchange(unsent),
      });
      this.readable = new ReadableStream(
        {
          async pull(stream) {
            while (!isCancelled) {
              const sent = unsent;
              unsent = "";
              const heard = await window.exchange(sent);
              if (heard === null) return fail("NetworkError");
              if (heard && port.hasDtr && !isCancelled)
                return stream.enqueue(new TextEncoder().encode(heard));
            }
          },
          cancel() {
            isCancelled = true;
          },
        },
        { highWaterMark: 0 },
      );
    },
    async setSignals({ dataTerminalReady }) {
      this.hasDtr = dataTerminalReady;
    },
    async close() {
      if (this.readable.locked || this.writable.locked) return fail("InvalidStateError");
      this.isOpen = false;
    },
  };
  window.pickers = [];
  navigator.serial.requestPort = async (options) => {
    window.pickers.push(options);
    return window.serialFault === "pick" ? fail("NotFoundError") : port;
  };
}
