def torres(discos, origen, auxiliar, destino):
    if discos == 1:
        print("Mover disco de", origen, "a", destino)
    else:
        torres(discos - 1, origen, destino, auxiliar)
        print("Mover disco de", origen, "a", destino)
        torres(discos - 1, auxiliar, origen, destino)

cantidad = int(input("¿Cuántos discos? "))
torres(cantidad, "1", "2", "3")
