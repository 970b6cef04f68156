"""What `hardpoint optimize` searches: forces of ready-made units, or one tank."""
