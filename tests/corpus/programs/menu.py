def solve(n, s, d, a):
    if n == 1:
        print("Move disk 1 from", s, "to", d)
        return 1
    k = solve(n - 1, s, a, d)
    print("Move disk", n, "from", s, "to", d)
    return k + 1 + solve(n - 1, a, d, s)

while True:
    print("1. Rules\n2. Example\n3. Solve\n4. Quit")
    choice = input("> ")
    if choice == "1":
        print("Move all disks from A to C. Never put a larger disk on a smaller one.")
    elif choice == "2":
        print("For one disk: Move disk 1 from A to C")
    elif choice == "3":
        print("Total:", solve(int(input("Disks: ")), "A", "C", "B"))
    elif choice == "4":
        break
