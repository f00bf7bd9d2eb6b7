scenery = files('beams.c', 'body.c', 'events.c', 'grid.c', 'sparks.c')
