export const HELP = `Grades programs for the Towers of Hanoi, checks their moves, and solves it.

  hanoi grade PATH... [--disks N|LOW-HIGH] [--from PEG] [--to PEG] [--optimal] [--timeout SECONDS]
                      [--jobs N] [--command TEMPLATE] [--json | --format text|csv|junit|gradescope]
  hanoi check [FILE...] [puzzle options] [--pattern P] [--optimal] [--json] [--max-bytes N]
  hanoi solve [puzzle options] [--format text|pairs|json] [--skip K] [--count N]

Examples
  hanoi grade hanoi.py
  hanoi grade submissions --to C --format csv > marks.csv
  hanoi grade hanoi.rb --command 'ruby {file} {disks}'
  python3 hanoi.py | hanoi check --disks 5
  hanoi check submissions/*.txt --disks 5 --to C --json
  hanoi check out.txt --pattern 'take {disk} from {from} to {to}'
  hanoi solve --disks 4 --to B
  hanoi solve --disks 64 --skip 9223372036854775807 --count 3

grade runs each Python, JavaScript, C, C++ or Java program on several towers, and finds the line
to blame. It is no sandbox: it runs the code with your rights, so use a container for students'.
  --disks N       the tower to try, or a range of them, up to 12, in place of 1-8
  --from, --to    the pegs, by the program's names, in place of any two
  --optimal       pass only the fewest moves
  --timeout S     the seconds that each run may take, in place of 10
  --jobs N        how many files to grade at once, in place of one for each processor
  --command T     a shell's line that runs a program in any language, with {file} and {disks}
  --json          print a line of JSON for each file
  --format F      text (the default), csv, junit or gradescope
It exits with 0 if every program is correct, 1 if one is wrong, and 2 if one is unclear.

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
