"""Playing many battles: in this process, on every core or on a cluster, with the same outcomes in order."""
