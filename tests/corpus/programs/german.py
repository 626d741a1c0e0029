def bewege(anzahl, quelle, hilf, ziel):
    if anzahl > 1:
        bewege(anzahl - 1, quelle, ziel, hilf)
    print("Lege die oberste Scheibe von Turm " + quelle + " auf Turm " + ziel + ".")
    if anzahl > 1:
        bewege(anzahl - 1, hilf, quelle, ziel)

eingabe = input("Wie viele Scheiben? ")
bewege(int(eingabe), "links", "mitte", "rechts")
input("Zum Beenden Enter drücken")
