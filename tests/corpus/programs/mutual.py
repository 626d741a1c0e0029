def move_tower(n, frm, to, via):
    if n == 1:
        move_disk(frm, to)
    else:
        move_big(n, frm, to, via)

def move_big(n, frm, to, via):
    move_tower(n - 1, frm, via, to)
    move_disk(frm, to)
    move_tower(n - 1, via, to, frm)

def move_disk(frm, to):
    print("Take the top disk off peg", frm, end=" ")
    print("and put it on peg", to)

for size in (2, 3, 4):
    print("---", size, "disks ---")
    move_tower(size, 1, 3, 2)
