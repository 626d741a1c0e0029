// Ways to print a list of moves. Each is model-written, after the habits of students' programs,
// online judges and chat models.

const ABC = ["A", "B", "C"];
const ONE_TWO_THREE = ["1", "2", "3"];
const FROM_ZERO = ["0", "1", "2"];

/**
 * `move` gets `{d, f, t, k, pegs}`: disk, source, target, step, and the stacks after the move.
 * `head` and `foot` get the numbers of disks and of moves.
 */
const wording = (move, { names = ABC, head = () => "", foot = () => "", join = "\n" } = {}) => ({
  move,
  names,
  head,
  foot,
  join,
});

export const WORDINGS = {
  "take and put": wording(({ d, f, t }) => `Take disk ${d} off peg ${f} and put it on peg ${t}`),
  passive: wording(({ d, f, t }) => `Ring #${d} was transferred from post ${f} to post ${t}!`),
  ordinal: wording(
    ({ d, f, t }) => `Moving the ${d}${["st", "nd", "rd"][d - 1] ?? "th"} disc from ${f} to ${t}`,
  ),
  "target receives": wording(({ d, f, t }) => `${t} receives disk ${d} from ${f}`),
  "disk last": wording(({ d, f, t }) => `${f} ==> ${t} (disk ${d})`),
  "key=value": wording(({ d, f, t, k }) => `step=${k} disk=${d} src=${f} dst=${t}`, {
    names: FROM_ZERO,
  }),
  "log lines": wording(
    ({ d, f, t, k }) =>
      `2025-03-14 09:26:${String(10 + (k >> 2))},${100 + k * 7} INFO hanoi - move disk ${d}: ${f} -> ${t}`,
  ),
  "step of total": wording(({ f, t, k }, _, total) => `[${k}/${total}] ${f} -> ${t}`),
  call: wording(({ d, f, t }) => `move(${d}, '${f}', '${t}')`),
  "Rust's Debug": wording(({ d, f, t }) => `Move { disk: ${d}, from: ${f}, to: ${t} }`, {
    names: ["Left", "Center", "Right"],
  }),
  YAML: wording(({ d, f, t }) => `  - disk: ${d}\n    from: ${f}\n    to: ${t}`, {
    head: () => "moves:\n",
  }),
  XML: wording(({ d, f, t }) => `  <move disk="${d}" from="${f}" to="${t}"/>`, {
    head: () => "<moves>\n",
    foot: () => "\n</moves>",
  }),
  "tabs, target first": wording(({ d, f, t }) => `${t}\t${f}\t${d}`, {
    head: () => "To\tFrom\tDisk\n",
  }),
  French: wording(({ d, f, t }) => `Déplacer le disque ${d} de la tour ${f} vers la tour ${t}`, {
    names: ["gauche", "milieu", "droite"],
  }),
  Portuguese: wording(({ d, f, t }) => `Mova o disco ${d} do pino ${f} para o pino ${t}`, {
    names: ONE_TWO_THREE,
    foot: (_, moves) => `\nTotal de movimentos: ${moves}`,
  }),
  Japanese: wording(({ d, f, t }) => `円盤${d}を${f}から${t}へ移動`),
  Turkish: wording(({ d, f, t }) => `${d}. diski ${f} çubuğundan ${t} çubuğuna taşı`),
  "peg contents after": wording(
    ({ d, f, t, pegs }) =>
      `Disk ${d}: ${f} to ${t}\n${ABC.map((peg, at) => `${peg}: ${pegs[at].join(" ")}`).join("\n")}\n`,
  ),
  "one line of sentences": wording(({ d, f, t }) => `Move disk ${d} from ${f} to ${t}.`, {
    join: " ",
    head: (disks) => `Sure! With ${disks} disks: `,
  }),
  "chat with remarks": wording(
    ({ d, f, t, k }) =>
      `${k}. **Disk ${d}**: ${f} ➡️ ${t}${["", " (the smallest again)", " — frees a larger one"][k % 3]}`,
    {
      head: (disks, moves) => `## Solution\n\nFor ${disks} disks we need ${moves} moves.\n\n`,
      foot: () => "\n\nDone! Let me know if you need the code.",
    },
  ),

  "towers by number": wording(({ d, f, t }) => `D${d}: T${f} -> T${t}`, { names: ONE_TWO_THREE }),
  "spare named too": wording(
    ({ d, f, t }) =>
      `Move disk ${d} from ${f} to ${t} using ${ABC.find((peg) => peg !== f && peg !== t)}`,
  ),
  "disk on the arrow": wording(({ d, f, t }) => `${f} --${d}--> ${t}`),
  "indented JSON rows": wording(({ d, f, t }) => `  [\n    ${d},\n    ${f},\n    ${t}\n  ]`, {
    names: FROM_ZERO,
    join: ",\n",
    head: () => "[\n",
    foot: () => "\n]",
  }),
  "JSON Lines": wording(({ d, f, t, k }) =>
    JSON.stringify({ step: k, source: f, target: t, disk: d }),
  ),
  "JSON strings": wording(({ f, t }) => `"${f}->${t}"`, {
    join: ", ",
    head: () => '{"moves": [',
    foot: (_, moves) => `], "count": ${moves}}`,
  }),
  "quoted in JSON": wording(({ d, f, t }) => `Move disk ${d} from ${f} to ${t}`, {
    join: "\\n",
    head: () => '{"answer": "',
    foot: () => '"}',
  }),
  "Go's Println": wording(({ d, f, t }) => `{${d} ${f} ${t}}`, {
    join: " ",
    head: () => "[",
    foot: () => "]",
  }),
  "HTML list": wording(({ d, f, t }) => `<li>Disk <b>${d}</b> goes from ${f} to ${t}</li>`, {
    head: () => "<ol>\n",
    foot: () => "\n</ol>",
  }),
  "boxed table": wording(({ d, f, t, k }) => `│ ${k} │ ${d} │ ${f} │ ${t} │`, {
    names: ONE_TWO_THREE,
    head: () => "┌───┐\n│ Step │ Disk │ From │ To │\n├───┤\n",
    foot: () => "\n└───┘",
  }),
  "online compiler": wording(
    ({ d, f, t }) => `Move Disk ${d} From Source ${f} To Destination ${t}`,
    {
      head: () => "Enter no. of disks:",
      foot: () => "\n\n...Program finished with exit code 0\nPress ENTER to exit console.",
    },
  ),
  "dots after each": wording(({ d, f, t }) => `Moving disk ${d} from ${f} to ${t}...`, {
    head: () => "Solving...\n",
    foot: () => "\nPress any key to continue . . .",
  }),
  "tower nouns": wording(({ f, t }) => `Move the top disk from the ${f} tower to the ${t} tower`, {
    names: ["red", "green", "blue"],
  }),
  "contents beside": wording(
    ({ f, t, pegs }) => `${f} -> ${t}   ${ABC.map((peg, at) => `${peg}=[${pegs[at]}]`).join(" ")}`,
  ),
  Italian: wording(({ d, f, t }) => `Sposta il disco ${d} dal piolo ${f} al piolo ${t}`),
  Polish: wording(({ d, f, t }) => `Przenieś krążek ${d} z ${f} na ${t}`, {
    head: (disks) => `Podaj liczbę krążków: ${disks}\n`,
  }),
  Finnish: wording(({ d, f, t }) => `Siirrä levy ${d} tangosta ${f} tankoon ${t}`, {
    names: ONE_TWO_THREE,
  }),
  Hindi: wording(({ d, f, t }) => `डिस्क ${d} को ${f} से ${t} पर ले जाएँ`),
  Arabic: wording(({ d, f, t }) => `انقل القرص ${d} من ${f} إلى ${t}`),
  "NumPy's savetxt": wording(
    ({ d, f, t }) => [d, f, t].map((value) => `${value}.000000e+00`).join(" "),
    { names: FROM_ZERO },
  ),
  "lower-case pairs": wording(({ f, t }) => `${f}${t}`, { names: ["a", "b", "c"] }),
};
