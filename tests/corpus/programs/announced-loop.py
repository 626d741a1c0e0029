def show(n, source, target, spare):
    print("Moving", n, "disks from", source, "to", target, "using", spare)

n = 3
show(n, "A", "C", "B")
pegs = "ABC" if n % 2 else "ACB"
for m in range(1, 2**n):
    print(pegs[(m & m-1) % 3], "->", pegs[((m | m-1)+1) % 3])
