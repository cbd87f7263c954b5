/* Plays a move's events on a board that is already up to date. Any tap or key skips to the end. */
(function () {
  "use strict";
  const still = matchMedia("(prefers-reduced-motion: reduce)");
  const HOP = 170;
  const CONFETTI = ["#ffd23e", "#e04434", "#4da648", "#3a7fd0", "#b07be0", "#ffffff"];
  let running = [];
  let hiding = false; // A sheet, a choice or the next child's banner has yet to appear.
  const unhurried = new Set();

  // Whatever does not show in the next frame waits until that is painted, or until the next tap or key.
  function afterPaint(job) {
    const once = () => unhurried.delete(once) && job();
    unhurried.add(once);
    requestAnimationFrame(() => requestAnimationFrame(once));
  }

  const catchUp = () => unhurried.forEach((job) => job());
  const find = (selector) => document.querySelector(selector);
  const move = (x, y, more) => `translate(${x}px, ${y}px) ${more || ""}`;

  function animate(element, frames, delay, duration, options) {
    const animation = element.animate(frames, { delay, duration, fill: "backwards", ...options });
    running.push(animation);
    return animation;
  }

  function effect(tag, className, frames, delay, duration) {
    const element = Object.assign(document.createElement(tag), { className });
    find("#effects").append(element);
    animate(element, frames, delay, duration, { fill: "none" }).onfinish = () => element.remove();
    return element;
  }

  // A drawing takes long to read, and this one does not show yet.
  const showLater = (image, source) => afterPaint(() => (image.src = source));

  function middle(element) {
    const box = element.getBoundingClientRect();
    return [box.left + box.width / 2, box.top + box.height / 2];
  }

  // Each step starts at `now` and returns how long the next one waits for it.
  const steps = {
    spin(now, routes, number) {
      const angle = (number - 1) * 60;
      animate(find("#arrow"), { transform: [`rotate(${angle - 900}deg)`, `rotate(${angle}deg)`] }, now, 650, { easing: "cubic-bezier(.1, .7, .3, 1)" });
      return 700;
    },
    hop(now, routes, slug, path) {
      const route = (routes[slug] = routes[slug] || []);
      const each = Math.min(HOP, 1100 / path.length);
      path.forEach(([x, y], index) => {
        if (index) route.push([now + (index - 0.5) * each, (x + path[index - 1][0]) / 2, (y + path[index - 1][1]) / 2 - 26]);
        route.push([now + index * each, x, y]);
      });
      return (path.length - 1) * each + 60;
    },
    glide(now, routes, slug, [from, to]) {
      (routes[slug] = routes[slug] || []).push([now + 100, ...from], [now + 600, ...to]);
      return 620;
    },
    draw(now, routes, slug, picture) {
      const [from, centre, to] = [`#hiker-${slug}`, "#mountain", `#tab-${slug}`].map((selector) => middle(find(selector)));
      const frames = {
        transform: [move(...from, "scale(.1)"), move(...centre, "rotate(-4deg)"), move(...centre, "rotate(2deg)"), move(...to, "scale(.15)")],
        opacity: [1, 1, 1, 0.6],
        offset: [0, 0.2, 0.78, 1],
      };
      showLater(effect("img", "flying", frames, now, 1100), picture);
      return 950;
    },
    heal(now, routes, slug, picture) {
      const [x, y] = middle(find("#mountain"));
      showLater(effect("img", "floating", { transform: [move(x, y, "scale(.5)"), move(x, y - 60, "scale(4)")], opacity: [1, 0] }, now, 700), picture);
      return 350;
    },
    sun: (now) => pulse([...document.querySelectorAll("#suns .moon")].pop(), now),
    pail: (now) => pulse([...document.querySelectorAll("#pails .full")].pop(), now),
    lay(now, routes, slug) {
      const halves = [...document.querySelectorAll(".half.fresh")];
      const [[fromX, fromY], [toX, toY]] = [find(`#player-${slug}`), halves[0]].map(middle);
      const frames = { transform: [move(fromX - toX, fromY - toY), "none"], opacity: [0.3, 1] };
      halves.forEach((half) => animate(half, frames, now, 420, { easing: "ease-out" }));
      return 600;
    },
    win(now) {
      for (let piece = 0; piece < 60; piece++) {
        const x = Math.random() * innerWidth;
        const frames = { transform: [move(x, -30), move(x + Math.random() * 200 - 100, innerHeight, `rotate(${Math.random() * 900}deg)`)], opacity: [1, 1] };
        effect("i", "confetti", frames, now + Math.random() * 1500, 2000 + Math.random() * 1200).style.background = CONFETTI[piece % CONFETTI.length];
      }
      return 700;
    },
  };

  function pulse(element, now) {
    if (element) animate(element, { transform: ["none", "scale(2.2)", "none"] }, now, 600);
    return 500;
  }

  function walk(slug, route) {
    const hiker = find(`#hiker-${slug}`);
    const [x, y] = hiker.dataset.at.split(",").map(Number);
    const end = route[route.length - 1][0] + 60;
    const frames = [[0, ...route[0].slice(1)], ...route, [end, x, y]];
    animate(hiker.firstElementChild, frames.map(([time, atX, atY]) => ({ offset: time / end, transform: move(atX - x, atY - y) })), 0, end);
  }

  function skip() {
    running.forEach((animation) => animation.finish());
    running = [];
  }

  // On the device that chose the place, the card hovers there already: it lands and bounces.
  function land(incoming) {
    const laid = [...incoming.querySelectorAll(".half.fresh")];
    const cells = laid.map((half) => find(`#rows [value="${half.value}"]`));
    if (cells.includes(null)) return null;
    const frames = { transform: ["none", move(0, -36), "none", move(0, -8), "none"], offset: [0, 0.35, 0.7, 0.85, 1], easing: "ease-in-out" };
    cells.forEach((cell, index) => {
      cell.className = laid[index].className;
      cell.innerHTML = laid[index].innerHTML;
      animate(cell, frames, 0, 480);
    });
    return 600;
  }

  // Begins a move on the old board, so that the child sees it before the browser has worked through the new one.
  // Returns how long the move's first step takes if that has begun, 0 if only a sheet has closed, and else null.
  function leadIn(incoming) {
    const [name, ...values] = JSON.parse(incoming.dataset.motion)[0] || [];
    if (!name || still.matches || document.hidden || incoming.querySelector(".sheet:not(.after-motion)")) return null;
    const sheet = find(".sheet");
    if (sheet) sheet.hidden = true;
    if (name === "spin") return steps.spin(0, {}, ...values);
    return (name === "lay" && land(incoming)) || (sheet ? 0 : null);
  }

  // Call before a move's board goes in. Returns the parts that would tell its outcome too early.
  function holdBack(incoming) {
    if (still.matches || incoming.dataset.motion === "[]") return [];
    const sheet = incoming.querySelector(".sheet.after-motion");
    if (sheet) {
      sheet.hidden = true;
      sheet.querySelectorAll("img").forEach((image) => {
        image.dataset.src = image.getAttribute("src");
        image.removeAttribute("src");
      });
      afterPaint(layOutSheet);
    }
    return incoming.dataset.motion.includes('"spin"') ? ["#side > .banner", "#hands"] : ["#hands"];
  }

  function layOutSheet() {
    document.querySelectorAll("img[data-src]").forEach((image) => {
      image.src = image.dataset.src;
      delete image.dataset.src;
    });
    find("#sheet")?.removeAttribute("hidden");
  }

  // Resolves when what follows the move (a sheet, a choice) is showing. Null when nothing moves.
  function play(game, begun) {
    const routes = {};
    let now = begun || 0;
    for (const [name, ...values] of JSON.parse(game.dataset.motion).slice(begun ? 1 : 0)) {
      const delay = now;
      if (window.sound) afterPaint(() => window.sound.play(name, delay));
      if (!still.matches && !document.hidden) now += steps[name](now, routes, ...values);
    }
    if (!now) return null;
    Object.entries(routes).forEach(([slug, route]) => walk(slug, route));
    const reveals = [...game.querySelectorAll(".after-motion")].map((element) => animate(element, { visibility: ["hidden", "hidden"] }, 0, now));
    const actor = game.querySelector("[data-actor]")?.dataset.actor;
    hiding = Boolean(game.querySelector(`.sheet.after-motion, .actions, #side > .banner.mine:not(.${actor})`));
    return Promise.all(reveals.map((animation) => animation.finished)).then(() => (hiding = false));
  }

  // A tap on a board that is about to go was not meant for whatever its button turns into.
  window.addEventListener("click", (event) => event.target.closest("[aria-busy] #turn button") && event.preventDefault(), true);
  ["click", "keydown"].forEach((name) => window.addEventListener(name, catchUp, true));
  // On the click, not on the press: what a press revealed would take the click.
  document.addEventListener("click", (event) => {
    if (event.target.closest('[aria-disabled="true"]')) return;
    // The spinner is the next child's already, which does not show yet.
    if (hiding && event.detail && event.target.closest("#spinner")) event.preventDefault();
    skip();
  }, true);
  document.addEventListener("keydown", (event) => {
    // The key that reveals a button must not press it too.
    if (hiding && (event.key === "Enter" || event.key === " ")) event.preventDefault();
    skip();
  }, true);
  window.motion = { leadIn, holdBack, play, skip, afterPaint };
})();
