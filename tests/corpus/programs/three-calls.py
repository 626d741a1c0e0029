def mover(k, x, y, z):
    if k == 1:
        print("%s => %s" % (x, z))
        return
    mover(k - 1, x, z, y)
    mover(1, x, y, z)
    mover(k - 1, y, x, z)

mover(3, 1, 2, 3)
