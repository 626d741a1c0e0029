export const HELP = `Checks and solves the Towers of Hanoi.

  hanoi check [FILE...] [puzzle options] [--pattern P] [--optimal] [--json] [--max-bytes N]
  hanoi solve [puzzle options] [--format text|pairs|json] [--skip K] [--count N]

Examples
  python3 hanoi.py | hanoi check --disks 5
  hanoi check submissions/*.txt --disks 5 --to C --json
  hanoi check out.txt --pattern 'take {disk} from {from} to {to}'
  hanoi solve --disks 4 --to B
  hanoi solve --disks 64 --skip 9223372036854775807 --count 3

Puzzle options
  --disks N       0 to 64
  --pegs N        3 to 8
  --rules R       classic, cyclic (A→B→C→A only) or adjacent (A↔B↔C only)
  --from PEG      the peg of the starting tower
  --to PEG        the peg of the goal tower
  --start BCA     any position in place of --from: a peg for each disk, smallest first
  --goal CCA      any position in place of --to
  --names A,B,C   the pegs' names, in order

check reads the files, or standard input, and takes what is not stated from the moves.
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
