import sys

def hanoi(n, left, mid, right):
    if n == 1:
        input(f"Move a disk from {left} to {right}. Press Enter when done...")
    else:
        hanoi(n - 1, left, right, mid)
        input(f"Move a disk from {left} to {right}. Press Enter when done...")
        hanoi(n - 1, mid, left, right)

name = input("What's your name? ")
text = input(f"Hi {name}, how many disks? ")
if not text.isdigit() or not 2 <= int(text) <= 6:
    sys.exit("Pick 2-6")
hanoi(int(text), "red", "green", "blue")
