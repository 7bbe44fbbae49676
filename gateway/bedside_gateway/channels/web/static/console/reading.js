// Which of an alert's messages have been on this nurse's screen. Only those can be acknowledged.

const LOOK_MS = 250;
/** A message that arrives under her hand has not been read by the time that she clicks. */
const NOTICE_MS = 1000;
const INSET = 6;

export function reading(root, changed, signal) {
  /** By message id: {from, top, end}. */
  const looks = new Map();
  let [events, acknowledged, count] = [[], 0, 0];
  const node = (id) => root.querySelector(`.message[data-key="${CSS.escape(id)}"]`);
  // A message that cannot be shown, as with the database down, must not keep the pager ringing.
  const isRead = ({ message_id: id }) => !node(id) || (looks.get(id).top && looks.get(id).end);
  const fresh = () => events.slice(Math.max(0, acknowledged - (count - events.length)));
  const unread = () => fresh().filter((event) => !isRead(event));

  function look() {
    const before = unread().length;
    for (const { message_id: id } of document.hidden ? [] : unread()) {
      const [bubble, seen] = [node(id).querySelector(".bubble"), looks.get(id)];
      const { left, width, top, bottom } = bubble.getBoundingClientRect();
      // Whatever clips or covers it, a dialog too, is found there in its stead.
      const shows = (y) => Date.now() >= seen.from && bubble.contains(document.elementFromPoint(left + width / 2, y));
      seen.top ||= shows(top + INSET);
      seen.end ||= shows(bottom - INSET);
    }
    if (unread().length !== before) changed();
  }

  function show(id) {
    const [message, seen] = [node(id), looks.get(id)];
    const tall = message?.offsetHeight > 0.8 * message?.closest(".transcript").clientHeight;
    if (tall && seen?.top) message.querySelector(".bubble").scrollIntoView({ block: "end" });
    else message?.scrollIntoView({ block: tall ? "start" : "nearest" });
    look();
  }

  const timer = setInterval(look, LOOK_MS);
  signal.addEventListener("abort", () => clearInterval(timer));
  addEventListener("scroll", look, { capture: true, signal });
  return {
    /** Call once the transcripts are drawn. Marks what is not acknowledged, and shows what is new. */
    update(detail) {
      const first = !count;
      [events, acknowledged, count] = [detail.events, detail.alert.seen_events, detail.alert.event_count];
      const marked = new Set(fresh().map((event) => event.message_id));
      for (const message of root.querySelectorAll(".message.patient")) message.classList.toggle("unread", marked.has(message.dataset.key));
      const arrived = [...marked].filter((id) => node(id) && !looks.has(id));
      for (const id of arrived) looks.set(id, { from: first ? 0 : Date.now() + NOTICE_MS });
      // The latest first, so that the earliest ends up in view with as many as fit after it.
      const wanted = arrived.length ? [arrived.at(-1), arrived[0]] : first ? [events.at(-1)?.message_id ?? ""] : [];
      // What was written before gives a bare "yes" its meaning, so it stays in view if it fits.
      const written = [...root.querySelectorAll(".message.patient")];
      if (first) written[written.indexOf(node(wanted.at(-1))) - 1]?.scrollIntoView({ block: "start" });
      for (const id of wanted) node(id)?.scrollIntoView({ block: "nearest" });
      look();
      changed();
    },
    unread: () => new Set(unread().map((event) => event.message_id)).size,
    showNext: () => unread().length && show(unread()[0].message_id),
    /** How many events, from the first, have been on screen. */
    seenEvents() {
      look();
      return unread().length ? count - events.length + events.indexOf(unread()[0]) : count;
    },
  };
}
