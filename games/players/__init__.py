"""Computer players. Each is given a `View`, so none can use a tile that its seat has not seen."""
