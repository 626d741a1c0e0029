import time

def ask():
    while True:
        try:
            size = int(input("Number of disks (3-10): "))
        except ValueError:
            print("That is not a number.")
            continue
        if 3 <= size <= 10:
            return size
        print("Out of range.")

def solve(size, left, right, middle):
    if size > 0:
        solve(size - 1, left, middle, right)
        print(f"{left} -> {right}")
        time.sleep(0.5)
        solve(size - 1, middle, right, left)

def main():
    again = "y"
    while again == "y":
        solve(ask(), "L", "R", "M")
        again = input("Again? (y/n) ")

main()
