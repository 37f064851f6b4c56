// The browser's half of screen.py: a picture, and a real button over each of its targets.

const REACH = 24; // pixels; a finger may land this far from a small target
const STEP_MS = 700;

// Quicker to show than a blob, which the browser fetches from another process.
function dataUrl(png) {
  const bytes = new Uint8Array(png.buffer, png.byteOffset, png.byteLength);
  let text = "";
  for (let i = 0; i < bytes.length; i += 8192) {
    text += String.fromCharCode(...bytes.subarray(i, i + 8192));
  }
  return `data:image/png;base64,${btoa(text)}`;
}

function centre(button) {
  const box = button.getBoundingClientRect();
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

function least(items, cost) {
  const costs = items.map(cost);
  return items[costs.indexOf(Math.min(...costs))];
}

// The target under or beside the pointer. Where they overlap, the nearest centre wins.
function pointedAt(buttons, { clientX: x, clientY: y }) {
  const gap = (button) => {
    const { left, right, top, bottom } = button.getBoundingClientRect();
    return Math.hypot(Math.max(left - x, 0, x - right), Math.max(top - y, 0, y - bottom));
  };
  const near = buttons.filter((button) => gap(button) <= REACH);
  return least(near, (b) => 1000 * gap(b) + Math.hypot(centre(b).x - x, centre(b).y - y));
}

// Left and right go in reading order, so that they reach every target.
function neighbour(buttons, from, key) {
  const along = { ArrowLeft: -1, ArrowRight: 1 }[key];
  if (along) return buttons.at((buttons.indexOf(from) + along) % buttons.length);
  if (key === "Home" || key === "End") return buttons.at(key === "Home" ? 0 : -1);
  const down = { ArrowUp: -1, ArrowDown: 1 }[key];
  if (!down) return undefined;
  const here = centre(from);
  const ahead = buttons.filter((button) => down * (centre(button).y - here.y) > 2);
  const cost = (b) => 2 * Math.abs(centre(b).y - here.y) + Math.abs(centre(b).x - here.x);
  return least(ahead, cost) ?? from;
}

function inReadingOrder(specs) {
  const row = ({ place: [, top, , height] }) => Math.round(top + height / 2);
  return [...specs].sort((a, b) => row(a) - row(b) || a.place[0] - b.place[0]);
}

// ipywidgets leaves its sliders without names, and JupyterLab would keep the arrow keys.
function mendControls(explorer) {
  explorer.dataset.lmSuppressShortcuts = "true";
  explorer.onkeydown = (event) => {
    if (event.key.startsWith("Arrow")) event.stopPropagation();
  };
  explorer.querySelector(".explorer-status")?.setAttribute("role", "status");
  for (const slider of explorer.querySelectorAll(".widget-slider")) {
    const name = slider.querySelector("label").textContent;
    slider.querySelector(".noUi-handle")?.setAttribute("aria-label", name);
  }
}

// The view is made before it is put into the explorer, and the controls may come later still.
function whenInExplorer(element, act) {
  let observer;
  const waiting = setInterval(() => {
    const explorer = element.closest(".explorer");
    if (!explorer) return;
    clearInterval(waiting);
    observer = new MutationObserver(() => act(explorer));
    observer.observe(explorer, { childList: true, subtree: true });
    act(explorer);
  }, 20);
  return () => {
    clearInterval(waiting);
    observer?.disconnect();
  };
}

function render({ model, el }) {
  const frame = el.appendChild(document.createElement("div"));
  const image = frame.appendChild(document.createElement("img"));
  frame.className = "explorer-frame";
  frame.role = "group";
  frame.ariaLabel = "The picture. Arrow keys move among its parts, and Enter presses one.";
  let buttons = [];
  let current; // the one Tab stop
  let place = [0, 0]; // of the last current button, which may have gone
  let timer;

  function makeCurrent(button) {
    if (current) current.tabIndex = -1;
    current = button;
    frame.tabIndex = button ? -1 : 0;
    if (!button) return;
    button.tabIndex = 0;
    place = button.spec.place;
  }

  // A button that stays is the same element, so that it keeps the focus at no cost.
  function buttonFor(spec, old) {
    const button = old.get(spec.key) ?? frame.appendChild(document.createElement("button"));
    old.delete(spec.key);
    const [left, top, width, height] = spec.place.map((share) => `${share}%`);
    Object.assign(button.style, { left, top, width, height });
    Object.assign(button, { spec, tabIndex: -1, ariaLabel: spec.name });
    button.ariaPressed = spec.on === null ? null : String(spec.on);
    button.classList.toggle("round", spec.round);
    if (spec.labelled) Object.assign(button, { className: "labelled", textContent: spec.name });
    return button;
  }

  function layButtons() {
    const focused = frame.contains(document.activeElement);
    const old = new Map(buttons.map((button) => [button.spec.key, button]));
    const specs = model.get("frozen") ? [] : inReadingOrder(model.get("buttons"));
    buttons = specs.map((spec) => buttonFor(spec, old));
    old.forEach((button) => button.remove());
    frame.classList.toggle("frozen", model.get("frozen"));
    frame.classList.toggle("crowded", buttons.length > 60);
    const distance = ({ spec }) => Math.hypot(spec.place[0] - place[0], spec.place[1] - place[1]);
    makeCurrent(buttons.find((b) => b.spec.key === current?.spec.key) ?? least(buttons, distance));
    if (focused) (current ?? frame).focus({ preventScroll: true });
  }

  function showPicture() {
    image.src = dataUrl(model.get("value"));
    image.alt = model.get("alt");
    el.style.setProperty("--aspect", model.get("aspect"));
    layButtons();
    schedule();
  }

  function schedule() {
    clearTimeout(timer);
    const tick = model.get("frame");
    if (model.get("playing")) timer = setTimeout(() => model.send({ tick }), STEP_MS);
  }

  function highlight(button) {
    frame.querySelector(".near")?.classList.remove("near");
    button?.classList.add("near");
    frame.title = button?.spec.name ?? "";
    frame.style.cursor = button ? "pointer" : "";
  }

  frame.addEventListener("click", (event) => {
    if (event.detail > 1) return; // a double click is one press
    const button = event.detail ? pointedAt(buttons, event) : event.target.closest("button");
    if (!button) return;
    model.send({ press: button.spec.key });
    makeCurrent(button);
    if (event.detail) button.focus({ preventScroll: true }); // after a near miss, too
  });
  frame.addEventListener("keydown", (event) => {
    if (event.repeat && event.key === "Enter") return event.preventDefault();
    const next = current && neighbour(buttons, current, event.key);
    if (!next) return;
    event.preventDefault();
    event.stopPropagation();
    makeCurrent(next);
    next.focus({ preventScroll: true });
  });
  frame.addEventListener("pointermove", (event) => highlight(pointedAt(buttons, event)));
  frame.addEventListener("pointerleave", () => highlight(undefined));

  model.on("change:frame", showPicture);
  model.on("change:frozen", layButtons);
  model.on("change:playing", schedule);
  showPicture();
  const stopMending = whenInExplorer(el, mendControls);
  return () => {
    stopMending();
    clearTimeout(timer);
  };
}

export default { render };
