"""Reports as HTML with SVG plots. They hold no script and no `style`, so the page can show them too."""
