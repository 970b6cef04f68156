"""What every layer needs: errors, files, validation and English."""
