"""What a server needs to run unattended: a log, a health check and backups on a schedule."""
