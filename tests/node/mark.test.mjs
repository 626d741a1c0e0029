// `hanoi mark`, and one verdict for all that a student hands in.
import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { CLASSES, notebookOf, RIGHT, rowsOf, scoresIn, WRONG, zipOf } from "./support/classes.mjs";
import { reportsOf, shellWith } from "./support/command.mjs";
import { examples } from "./support/docs.mjs";
import { readProgram } from "./support/programs.mjs";

const GUIDE = "docs/grading.md";
const REPAIRED = "spare, target, source)";

const within = (folder, files) =>
  Object.fromEntries(
    Object.entries(files).map(([path, content]) => [`${folder}/${path}`, content]),
  );

/** Marks the folder or archive `class`, and gives `read(path)` for what was written. */
function marked(files, flags = "") {
  const shell = shellWith(files);
  const { status, stderr } = shell(`hanoi mark class* --out marks ${flags}`);
  assert.deepEqual([status, stderr], [0, ""]);
  const read = (path) => shell(`cat 'marks/${path}'`).stdout;
  return { shell, read, rows: rowsOf(read("gradebook.csv")) };
}

const outcomes = (rows) =>
  rows.map(({ student, verdict, code }) => `${student} ${verdict} ${code}`.trim());

describe("a class from Canvas, with the guide's command", () => {
  const shell = shellWith({ "submissions.zip": zipOf(CLASSES.Canvas.files) });
  const { stdout } = shell(examples(GUIDE, "sh")[0]);
  const read = (path) => shell(`cat marks/${path}`).stdout;
  const rows = rowsOf(read("gradebook.csv"));

  test("has a row for each student, in a file that Excel reads as UTF-8", () => {
    assert.match(stdout, /^3 correct, 1 wrong, 2 unclear\. See marks\/index\.html/);
    assert.ok(
      read("gradebook.csv").startsWith(
        "\uFEFFstudent,id,verdict,score,late,file,line,code,message,page\r\n",
      ),
    );
    assert.deepEqual(scoresIn(read("gradebook.csv")), CLASSES.Canvas.rows);
    assert.deepEqual([rows[1].late, rows[1].file, rows[1].line], ["late", "hanoi-1.py", "6"]);
    assert.match(rows[3].message, /Found: essay\.pdf\./);
  });

  test("has a page for each, which names nobody else and gives no repair away", () => {
    for (const { student, page } of rows) {
      const text = read(page);
      assert.deepEqual(
        rows.map((row) => row.student).filter((name) => text.includes(name)),
        [student],
      );
      assert.ok(!text.includes(REPAIRED), student);
    }
  });

  test("has a teacher's view with those to look at first, the repair and a link to each page", () => {
    const overview = read("index.html");
    const headings = [...overview.matchAll(/<h2>(.*)<\/h2>/g)].map(([, html]) =>
      html.replace(/<.*?>/g, ""),
    );
    assert.deepEqual(headings, [
      "2 Look at these first",
      "1 A call has the wrong pegs",
      "3 Correct",
    ]);
    assert.ok(overview.includes(REPAIRED));
    for (const { page } of rows) assert.ok(overview.includes(`href="${page}"`), page);
  });

  test("is not marked again over marks that may have been edited", () => {
    shell("echo 'by hand' >>marks/gradebook.csv");
    const { status, stderr } = shell("hanoi mark submissions.zip --out marks");
    assert.equal(status, 2);
    assert.match(stderr, /marks\/gradebook\.csv is there already/);
    assert.match(read("gradebook.csv"), /by hand\n$/);
  });
});

test("a download gives the same once it is unzipped", () => {
  const files = Object.entries(CLASSES.Moodle.files).map(([path, content]) => [
    path.replace(/\/$/, "/.DS_Store"),
    content,
  ]);
  const { read } = marked(within("class", Object.fromEntries(files)), "--points 10");
  assert.deepEqual(scoresIn(read("gradebook.csv")), CLASSES.Moodle.rows);
});

test("an archive that is refused costs its student alone", () => {
  const nested = (depth) =>
    zipOf(depth > 1 ? { "in.zip": nested(depth - 1) } : { "hanoi.py": RIGHT });
  const { shell, rows } = marked(
    within("class", {
      "damaged.zip": "PK",
      "deep.zip": nested(4),
      "fine.zip": nested(3),
      "large.zip": zipOf({ "hanoi.py": RIGHT, zeros: Buffer.alloc(100_000_001) }),
      "leaves.zip": zipOf({ "../../escaped.py": RIGHT }),
    }),
  );
  const cause = /is damaged|more than 3 deep|more than 100 MB|leaves its folder|$/;
  assert.deepEqual(
    rows.map(({ verdict, message }) => `${verdict} ${message.match(cause)}`),
    [
      "unclear is damaged",
      "unclear more than 3 deep",
      "correct ",
      "unclear more than 100 MB",
      "unclear leaves its folder",
    ],
  );
  assert.equal(shell("find . -name escaped.py").stdout, "");
});

test("a student's programs give a verdict only if they agree", () => {
  const { rows } = marked(
    within("class", {
      "both/first.py": WRONG,
      "both/second.py": RIGHT,
      "hello/hanoi.py": RIGHT,
      "hello/hello.py": 'print("Hello")',
      "notebook.ipynb": notebookOf("print(defined_later)", RIGHT),
      "package/src/main/java/course/week5/Homework.java": readProgram("Homework.java"),
      "package/src/test/java/course/week5/HomeworkTest.java":
        "package course.week5;\nimport org.junit.Test;\npublic class HomeworkTest { @Test public void runs() {} }",
    }),
  );
  assert.deepEqual(outcomes(rows), [
    "both unclear several-programs",
    "hello correct",
    "notebook unclear notebook-fails",
    "package correct",
  ]);
});

test("a link in a submission does not reach a classmate's work", () => {
  const shell = shellWith(within("class", { "ada/hanoi.py": RIGHT, "ben/notes.txt": "" }));
  shell("ln -s ../ada/hanoi.py class/ben/hanoi.py; hanoi mark class --out marks");
  assert.deepEqual(outcomes(rowsOf(shell("cat marks/gradebook.csv").stdout)), [
    "ada correct",
    "ben unclear no-program",
  ]);
});

test("names and errors stay text, in the gradebook and on the pages", () => {
  const hostile = "<img src=x onerror=alert(1)>";
  const { rows, read } = marked({
    "class.zip": zipOf({
      "=1+1.py": RIGHT,
      [`${hostile}/@a.py`]: `raise Exception("${hostile}</script>")`,
    }),
  });
  for (const cell of rows.flatMap(Object.values)) assert.doesNotMatch(cell, /^[=+\-@]/);
  assert.deepEqual(rows.map(({ student }) => student).sort(), ["'=1+1", hostile]);
  for (const page of ["index.html", ...rows.map((row) => row.page)])
    assert.ok(!read(page).includes(hostile), page);
});

test("Ctrl-C keeps what is finished, and every student's row", () => {
  const shell = shellWith(
    within("class", { "ada.py": RIGHT, "ben.py": "sum(range(10**13))", "cleo.py": WRONG }),
  );
  // A shell's background job ignores SIGINT, and the command takes SIGTERM alike.
  shell(`"$CLI" mark class --out marks --jobs 2 --timeout 3600 &
    until [ -f marks/students/cleo.html ]; do sleep 0.1; done; kill $!; wait`);
  assert.deepEqual(outcomes(rowsOf(shell("cat marks/gradebook.csv").stdout)), [
    "ada correct",
    "ben unclear interrupted",
    "cleo wrong not-there",
  ]);
  assert.match(shell("cat marks/index.html").stdout, /1 correct, 1 wrong, 1 unclear/);
});

test("a wrong call names its cause, and writes nothing", () => {
  const shell = shellWith({ "class/ada.py": RIGHT, "damaged.zip": "PK" });
  for (const [words, cause] of Object.entries({
    class: /needs --out/,
    "class --out marks --points many": /--points must be a number/,
    "gone.zip --out marks": /gone\.zip could not be read: no such file/,
    "damaged.zip --out marks": /damaged\.zip is damaged/,
  })) {
    const { status, stderr } = shell(`hanoi mark ${words}`);
    assert.equal(status, 2, words);
    assert.match(stderr, cause);
  }
  assert.equal(shell("ls").stdout, "class\ndamaged.zip\n");
});

test("the guide's GitHub workflow grades a repository, whatever its program is called", () => {
  const [, command] = /run: (.*)/.exec(examples(GUIDE, "yaml")[0]);
  const shell = shellWith({ "src/towers.py": WRONG, "README.md": "" });
  const { status, stdout } = shell(`mkdir .github; cp "$CLI" .github; ${command}`);
  assert.equal(status, 1);
  assert.match(stdout, /^src\/towers\.py:6: wrong/);
});

test("the guide's Gradescope script writes one result, also where nothing can be confined", () => {
  const fails = "#!/bin/sh\nexit 1";
  const shell = shellWith({
    run_autograder: examples(GUIDE, "bash")[1],
    "towers.js": readProgram("game.js"),
    "submission/essay.pdf": "",
    "bin/bwrap": fails,
    "bin/python3": fails,
  });
  const run = (start = "") =>
    JSON.parse(shell(`${start} sh run_autograder && cat results/results.json`).stdout).tests;
  shell('mkdir source results; cp "$CLI" source; chmod +x bin/*');
  assert.match(run()[0].output, /Found: .*essay\.pdf.*a person will look/s);
  shell("mv towers.js submission");
  assert.deepEqual(
    run("PATH=$PWD/bin:$PATH").map(({ score }) => score),
    [1],
  );
});

test("--submission gives each path one report", () => {
  const shell = shellWith({
    "ada.zip": zipOf({ "a/hanoi.py": WRONG }),
    "ben/hanoi.py": RIGHT,
    "ben/hello.py": "",
  });
  assert.deepEqual(
    reportsOf(shell("hanoi grade ada.zip ben gone --submission --json")).map(
      ({ file, verdict }) => `${file} ${verdict}`,
    ),
    ["ada.zip/a/hanoi.py wrong", "ben/hanoi.py correct", "gone unclear"],
  );
});
