"""Playing by a network that `hardpoint train` wrote. Only this part of the bots needs numpy."""
