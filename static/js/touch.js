/* A finger presses a button as it lifts: the browser's own tap comes later, after acting out a mouse.
   Any other touch is left to the browser. */
(function () {
  "use strict";
  const WOBBLE_PX = 12;
  const GLIDING_MS = 150; // A touch that stops a scroll is no tap.
  let landed = null;
  let scrolledAt = -Infinity;

  // With no mouse acted out, a browser takes every focus for the keyboard's, and draws its ring.
  const noteKeys = (used) => document.documentElement.classList.toggle("no-keys", !used);
  noteKeys(false);
  ["keydown", "keyup"].forEach((name) => window.addEventListener(name, () => noteKeys(true), true));

  document.addEventListener("scroll", (event) => (scrolledAt = event.timeStamp), true);

  document.addEventListener("touchstart", ({ touches, timeStamp, target }) => {
    landed = touches.length === 1 ? { x: touches[0].clientX, y: touches[0].clientY, timeStamp, value: target.closest("button")?.value } : null;
  }, { passive: true });

  document.addEventListener("touchend", (event) => {
    const button = event.target.closest("#turn button[name]:enabled");
    if (!button || !landed || !event.cancelable || scrolledAt > landed.timeStamp - GLIDING_MS) return;
    // An iPad may allow sound only after a tap of its own.
    if (!document.documentElement.classList.contains("tapped")) return;
    const { clientX, clientY } = event.changedTouches[0];
    if (Math.hypot(clientX - landed.x, clientY - landed.y) > WOBBLE_PX) return;
    event.preventDefault();
    if (button.value !== landed.value) return; // A new board has made another button of it.
    // As the browser's own tap would: a focused button takes longer to remove.
    if (button.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true, detail: 1, clientX, clientY }))) document.activeElement.blur();
    noteKeys(false);
  }, { passive: false });
})();
