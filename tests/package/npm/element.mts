// A page's script. It is type-checked: the import alone should teach the DOM the tag and its events.

import "hanoi-tower/element";
import "hanoi-tower/lang/es";

const tower = document.createElement("hanoi-tower");
tower.addEventListener("hanoi-solved", ({ detail }) => console.log(detail.assisted));
await tower.ready;
tower.move("AC");
console.log((await tower.run())?.blame?.line);

// @ts-expect-error A move is text.
tower.move(1);
