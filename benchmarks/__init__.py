"""Hardpoint beside a yardstick. See docs/performance.md."""
