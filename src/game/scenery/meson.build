scenery = files('beams.c', 'body.c', 'grid.c', 'sparks.c')
