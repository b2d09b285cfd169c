// Puts times into the viewer's zone. Every page works without this, in UTC.
"use strict";

const HOUR = 3600e3;
const DAY = 24 * HOUR;
const AXIS_STEPS = [HOUR / 60, HOUR / 12, HOUR / 6, HOUR / 4, HOUR, 2 * HOUR, 3 * HOUR, 6 * HOUR, 12 * HOUR,
  DAY, 2 * DAY, 5 * DAY, 10 * DAY, 30 * DAY];
const LABEL_WIDTH = 60;

const hasHalfDays = Intl.DateTimeFormat(undefined, { hour: "numeric" }).resolvedOptions().hour12;
const CLOCK = { hour: hasHalfDays ? "numeric" : "2-digit", minute: "2-digit" };
const DATE = { day: "numeric", month: "short" };
const all = (selector) => document.querySelectorAll(selector);
const format = (time, options) => time.toLocaleString(undefined, options);

function brief(time) {
  const year = Math.abs(time - Date.now()) < 180 * DAY ? undefined : "numeric";
  return format(time, { ...DATE, ...CLOCK, year });
}

// The round local times between two others. They are counted on the calendar, so a change of clocks is no matter.
function roundTimes(start, end, most) {
  const step = AXIS_STEPS.find((each) => (end - start) / each <= most);
  const times = [];
  for (let n = 0; step; n++) {
    const time = new Date(start.getFullYear(), start.getMonth(), start.getDate(), 0, 0, (n * step) / 1000);
    if (time > end) break;
    if (time >= start) times.push(time);
  }
  return times;
}

function labelAxis(axis) {
  const [start, end] = [...axis.querySelectorAll("time")].map((each) => new Date(each.dateTime));
  const ends = [...axis.children];
  new ResizeObserver(() => {
    const labels = roundTimes(start, end, axis.clientWidth / LABEL_WIDTH).map((time) => {
      const label = document.createElement("span");
      label.textContent = format(time, time.getHours() || time.getMinutes() ? CLOCK : DATE);
      label.style.left = `${(100 * (time - start)) / (end - start)}%`;
      return label;
    });
    axis.replaceChildren(...(labels.length > 1 ? labels : ends));
  }).observe(axis);
}

for (const element of all("time")) {
  const time = new Date(element.dateTime);
  element.textContent = brief(time);
  element.title = format(time, { dateStyle: "full", timeStyle: "long" });
}
for (const title of all("title[data-time]")) title.append(`\n${brief(new Date(title.dataset.time))}`);
all(".axis").forEach(labelAxis);

const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
for (const input of all("input[name=zone]")) input.value = zone;
for (const element of all("[data-zone]")) element.textContent = zone;

// Behind a proxy, only the browser knows the host that a link to be copied must have.
for (const input of all("input[data-address]")) {
  input.value = new URL(input.value, location).href;
  input.addEventListener("focus", () => input.select());
}

document.addEventListener("keydown", (event) => {
  if (event.key === "Escape") for (const each of all("details.confirm")) each.open = false;
});
