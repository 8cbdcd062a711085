// As in a spreadsheet, Enter and Tab go to the next box, and the arrows go up and down.
const boxes = [...document.querySelectorAll("#week .number")];
(document.querySelector(".preview") ?? boxes.find((box) => box.ariaInvalid) ?? boxes.find((box) => !box.value))?.focus();

boxes.forEach((box, index) => {
  box.addEventListener("keydown", (event) => {
    const onward = event.shiftKey ? -1 : 1;
    const next = boxes[index + { Enter: onward, Tab: onward, ArrowDown: 2, ArrowUp: -2 }[event.key]];
    if (!next) return;
    event.preventDefault();
    next.focus();
    next.select();
  });
});
