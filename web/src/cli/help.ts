export const HELP = `Grades programs for the Towers of Hanoi, checks their moves, and solves it.

  hanoi grade PATH... [grading options] [--submission] [--json | --format F]
  hanoi mark CLASS --out FOLDER [--points N] [grading options]
  hanoi check [FILE...] [puzzle options] [--pattern P] [--optimal] [--json] [--max-bytes N]
  hanoi solve [puzzle options] [--format text|pairs|json] [--skip K] [--count N]

Examples
  hanoi grade hanoi.py
  hanoi grade Hanoi.java --format html > replay.html
  hanoi mark submissions.zip --out marks --points 10
  hanoi grade hanoi.rb --command 'ruby {file} {disks}'
  python3 hanoi.py | hanoi check --disks 5
  hanoi check submissions/*.txt --disks 5 --to C --json
  hanoi check out.txt --pattern 'take {disk} from {from} to {to}'
  hanoi solve --disks 4 --to B
  hanoi solve --disks 64 --skip 9223372036854775807 --count 3

grade runs each Python, JavaScript, Java, C, C++ or Go program on several towers, confined, and
finds the line to blame.
  --submission    take each path as one student's work, and give it one verdict
  --json          print a line of JSON for each program
  --format F      text (the default), html, csv, junit or gradescope
It exits with 0 if every program is correct, 1 if one is wrong, and 2 if one is unclear.

mark grades a class's download from Canvas or Moodle, or a file or a folder for each student,
zipped or not. It writes gradebook.csv, index.html and a page for each student.
  --out FOLDER    where to write. Nothing in it is replaced
  --points N      the score of a correct program, in place of 1

Grading options
  --disks N       the tower to try, or a range such as 2-6, up to 12, in place of 1-8
  --from, --to    the pegs, by the program's names, in place of any two
  --rules, --pegs, --names
                  as for any puzzle, below
  --optimal       pass only the fewest moves
  --recursive     pass only a recursion
  --repair        show one small edit that makes a wrong program correct
  --timeout S     the seconds that each run may take, in place of 10
  --jobs N        how many programs to grade at once, in place of one for each processor
  --command T     a shell's line that runs a program in any language, with {file} and {disks}
  --unconfined    run programs with your own rights: for your own code, or in a container

Puzzle options
  --disks N       0 to 64
  --pegs N        3 to 8
  --rules R       classic, cyclic (A→B→C→A only) or adjacent (A↔B↔C only)
  --from PEG      the peg of the starting tower
  --to PEG        the peg of the goal tower
  --start BCA     any position in place of --from: a peg for each disk, smallest first
  --goal CCA      any position in place of --to
  --names A,B,C   the pegs' names, in order

check reads the files, or standard input, and takes what is not stated from the text.
  --pattern P     how a move is worded, with {disk}, {from}, {to}, and {_} for any word
  --optimal       pass only the fewest moves
  --json          print a line of JSON for each file
  --max-bytes N   read up to N bytes of each file, in place of 2 GiB
It exits with 0 if every list passes, 1 if one fails, and 2 if one is unreadable.

solve prints the shortest known solution, by default of 4 disks from A to C.
  --format F      text (the default), pairs ("A C") or json
  --skip K        leave out the first K moves
  --count N       print at most N moves
`;
