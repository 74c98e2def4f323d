// What the game asks of the page, and what the page tells the game.
// The other half is src/bin/yellowline/platform/browser.
"use strict";

(() => {
  const PREFIX = "yellowline:";
  const size = Number(document.currentScript?.dataset.size);
  const find = (/** @type {string} */ selector) =>
    /** @type {HTMLElement} */ (document.querySelector(selector));
  const dialog = /** @type {HTMLDialogElement} */ (find("dialog"));
  const textBox = /** @type {HTMLTextAreaElement} */ (find("textarea"));

  /** @type {unknown[]} */
  const events = [];
  let isRunning = false;
  let hasFailed = false;
  let isUnsaved = false;
  /** The serial number of the last text prompt that the text box was opened for. */
  let answeredPrompt = -1;
  let wakeTimer = 0;
  let usesTouch = matchMedia("(pointer: coarse)").matches;

  /** @param {unknown} item */
  function queueEvent(item) {
    events.push(item);
    requestFrame();
  }

  function requestFrame() {
    if (isRunning) /** @type {Function} */ (importObject.env.sapp_schedule_update)();
  }

  /** Hands a link to the game and takes it out of the address, so a reload does not repeat it. */
  function followAddress() {
    if (!location.hash) return;
    queueEvent({ address: location.hash });
    history.replaceState(null, "", location.pathname + location.search);
  }

  /**
   * The page's own text box: for a phone's keyboard, and where the clipboard is refused.
   * @param {string} label
   * @param {string} text
   * @param {(text: string | null) => void} then
   */
  function openTextBox(label, text, then) {
    find("dialog span").textContent = label;
    [textBox.value, dialog.returnValue] = [text, ""];
    dialog.onclose = () => then(dialog.returnValue ? textBox.value : null);
    dialog.showModal();
    textBox.select();
  }

  /** @type {AudioContext | undefined} */
  let audio;
  let suspendTimer = 0;

  /** A page may only start its sound in answer to a key or a touch. */
  function startAudio() {
    if (audio) return;
    audio = new AudioContext({ sampleRate: 48000 });
    const mixer = audio.createScriptProcessor(2048, 0, 1);
    mixer.onaudioprocess = ({ outputBuffer }) => {
      const start = wasm_exports.yellowline_samples(outputBuffer.length);
      outputBuffer.copyToChannel(
        new Float32Array(wasm_memory.buffer, start, outputBuffer.length),
        0,
      );
    };
    mixer.connect(audio.destination);
    handlers.listen({ seconds: 1 });
  }

  const handlers = {
    take_events: () => events.splice(0),
    site: () => location.href.split("#")[0],
    seed: () => Math.floor(Math.random() * 1e6),
    keys: () =>
      Object.keys(localStorage)
        .filter((key) => key.startsWith(PREFIX))
        .map((key) => key.slice(PREFIX.length)),
    /** @param {{key: string}} _ */
    has: ({ key }) => PREFIX + key in localStorage,
    /** @param {{key: string}} _ */
    load: ({ key }) => localStorage.getItem(PREFIX + key),
    /** @param {{key: string, text: string | null}} _ */
    store: ({ key, text }) =>
      text === null
        ? localStorage.removeItem(PREFIX + key)
        : localStorage.setItem(PREFIX + key, text),
    /** @param {{text: string}} _ */
    copy({ text }) {
      (async () => navigator.clipboard.writeText(text))().then(
        () => queueEvent({ copied: true }),
        () => openTextBox("Copy this:", text, () => queueEvent({ copied: false })),
      );
    },
    paste() {
      const paste = (/** @type {string | null} */ pasted) =>
        pasted !== null && queueEvent({ pasted });
      (async () => navigator.clipboard.readText())().then(paste, () =>
        openTextBox("Paste here:", "", paste),
      );
    },
    /** @param {{name: string, base64: string}} _ */
    download({ name, base64 }) {
      const bytes = Uint8Array.from(atob(base64), (symbol) => symbol.charCodeAt(0));
      const href = URL.createObjectURL(new Blob([bytes]));
      Object.assign(document.createElement("a"), { href, download: name }).click();
      setTimeout(() => URL.revokeObjectURL(href), 60_000);
    },
    /** @param {{seconds: number}} _ */
    listen({ seconds }) {
      audio?.resume();
      clearTimeout(suspendTimer);
      suspendTimer = window.setTimeout(() => audio?.suspend(), seconds * 1000);
      return audio !== undefined;
    },
    toggle_full_screen() {
      if (document.fullscreenElement) document.exitFullscreen();
      else document.documentElement.requestFullscreen();
    },
    /** @param {{millis: number}} _ */
    wake_after({ millis }) {
      clearTimeout(wakeTimer);
      wakeTimer = window.setTimeout(requestFrame, millis);
    },
    /**
     * @typedef {{serial: number, question: string, text: string}} Prompt
     * @param {{words: string, prompt: Prompt | null, is_unsaved: boolean}} _
     */
    show({ words, prompt, is_unsaved }) {
      if (usesTouch && prompt && prompt.serial !== answeredPrompt) {
        answeredPrompt = prompt.serial;
        openTextBox(prompt.question, prompt.text, (entered) => queueEvent({ entered }));
      }
      [canvas.textContent, isUnsaved] = [words, is_unsaved];
      find("#splash").hidden = !hasFailed;
    },
  };

  let answer = new Uint8Array();
  Object.assign(importObject.env, {
    /** @type {(start: number, length: number) => number} */
    yellowline_ask(start, length) {
      const request = JSON.parse(
        new TextDecoder().decode(new Uint8Array(wasm_memory.buffer, start, length)),
      );
      let result;
      try {
        result = {
          Ok: handlers[/** @type {keyof typeof handlers} */ (request.request)](request) ?? null,
        };
      } catch (error) {
        result = { Err: /** @type {Error} */ (error).name };
      }
      const wellFormed = (/** @type {string} */ _, /** @type {unknown} */ it) =>
        typeof it === "string" ? it.replace(/\p{Surrogate}/gu, "\ufffd") : it;
      answer = new TextEncoder().encode(JSON.stringify(result, wellFormed));
      return answer.length;
    },
    yellowline_take_answer: (/** @type {number} */ into) =>
      new Uint8Array(wasm_memory.buffer).set(answer, into),
    yellowline_clock: () => performance.now(),
    yellowline_has_touch: () => usesTouch,
  });

  /**
   * Return confirms the text box, except where it ends the composition of an input method.
   * @param {KeyboardEvent} event
   */
  function confirmOnEnter(event) {
    if (event.target !== textBox || event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    dialog.close("done");
  }

  /** @param {KeyboardEvent} event */
  function handleKey(event) {
    const { type, key, code, ctrlKey: ctrl, shiftKey: shift, altKey: alt, metaKey: logo } = event;
    const isShortcut = logo || (ctrl && !alt);
    // Pasting, reloading, zooming, full screen and the like stay the browser's.
    const isOurs = isShortcut
      ? /^([acosxyz]|Arrow.*|Backspace)$/i.test(key)
      : !/^F1[12]$/.test(key) && alt === ctrl;
    // A release always gets through, or the game would think that the key is still held.
    if (type === "keydown") {
      if (dialog.open) return confirmOnEnter(event);
      if (!isOurs) return;
      usesTouch = false;
    }
    if (!dialog.open) event.preventDefault();
    queueEvent({ key: { is_down: type === "keydown", key, code, ctrl, shift, alt, logo } });
  }

  /**
   * A file's name and bytes, which the game decodes as it does on the desktop. Just enough is read
   * for it to see that a file is over its limit.
   * @type {(file: File) => Promise<{name: string, base64: string}>}
   */
  const encodeFile = (file) =>
    new Promise((done) => {
      const reader = new FileReader();
      reader.onloadend = () =>
        done({ name: file.name, base64: String(reader.result).split(",")[1] ?? "" });
      reader.readAsDataURL(file.slice(0, 17 << 20));
    });

  function addListeners() {
    [canvas.onkeydown, canvas.onkeyup, canvas.onkeypress, window.ondrop] = [null, null, null, null];
    /** @type {{[Name in keyof WindowEventMap]?: (event: WindowEventMap[Name]) => void}} */
    const listeners = {
      keydown: handleKey,
      keyup: handleKey,
      touchstart: () => (usesTouch = true),
      hashchange: followAddress,
      storage: () => events.at(-1) === "storage_changed" || queueEvent("storage_changed"),
      beforeunload: (event) => isUnsaved && event.preventDefault(),
      contextmenu: (event) => dialog.open || event.preventDefault(),
      paste(event) {
        // miniquad would swallow what is meant for the text box.
        event.stopImmediatePropagation();
        if (!dialog.open) queueEvent({ pasted: event.clipboardData?.getData("text") ?? "" });
      },
      async drop(event) {
        event.preventDefault();
        const files = [...(event.dataTransfer?.files ?? [])];
        const text = event.dataTransfer?.getData("text");
        if (files.length > 0) queueEvent({ dropped: await Promise.all(files.map(encodeFile)) });
        else if (text) queueEvent({ pasted: text });
      },
      pagehide: saveNow,
    };
    for (const [name, listener] of Object.entries(listeners)) {
      addEventListener(name, /** @type {EventListener} */ (listener), true);
    }
    for (const name of ["keydown", "mousedown", "touchend"]) addEventListener(name, startAudio);
    document.addEventListener("visibilitychange", () =>
      document.hidden ? saveNow() : queueEvent("focus_gained"),
    );
    // miniquad hears of a release only on the canvas, and draws no frame for a lost focus.
    addEventListener("mouseup", (event) => event.target === canvas || canvas.onmouseup?.(event));
    addEventListener("blur", () => queueEvent("focus_lost"));
    addEventListener("focus", () => queueEvent("focus_gained"));
    canvas.addEventListener("webglcontextlost", () => {
      saveNow();
      fail("The browser took the graphics away. Reload the page.");
    });
  }

  /** A hidden page gets no more frames. */
  function saveNow() {
    events.push("focus_lost");
    if (isRunning) animation();
  }

  /** @param {string} message */
  function fail(message) {
    [isRunning, hasFailed] = [false, true];
    [find("#splash").hidden, find("progress").hidden, find("#message").textContent] = [
      false,
      true,
      message,
    ];
  }

  async function load() {
    const response = await fetch("yellowline.wasm");
    if (!response.ok || !response.body) throw new Error(`the server answered ${response.status}`);
    const bar = /** @type {HTMLProgressElement} */ (find("progress"));
    let loaded = 0;
    const counter = new TransformStream({
      transform(chunk, rest) {
        bar.value = (loaded += chunk.length) / size;
        rest.enqueue(chunk);
      },
    });
    const headers = { "content-type": "application/wasm" };
    const module = await WebAssembly.compileStreaming(
      new Response(response.body.pipeThrough(counter), { headers }),
    );
    add_missing_functions_stabs(module);
    const { exports } = await WebAssembly.instantiate(module, importObject);
    wasm_memory = /** @type {WebAssembly.Memory} */ (exports.memory);
    wasm_exports = /** @type {typeof wasm_exports} */ (/** @type {unknown} */ (exports));
    followAddress();
    wasm_exports.main();
    isRunning = true;
    addListeners();
    canvas.focus();
  }

  addEventListener("error", ({ error }) => {
    if (error instanceof WebAssembly.RuntimeError)
      fail("The game has stopped. What was saved is safe: reload the page.");
  });
  if (document.createElement("canvas").getContext("webgl")) {
    load().catch((error) =>
      fail(
        `The game could not be loaded: ${error.message}. Serve its folder over HTTP, and try again.`,
      ),
    );
  } else {
    fail(
      "This game needs WebGL, which this browser lacks or has switched off. Switch on its graphics acceleration, or try another.",
    );
  }
})();
