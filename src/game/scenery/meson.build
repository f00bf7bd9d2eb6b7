scenery = files('../art.c', 'beams.c', 'body.c', 'events.c', 'grid.c', 'sparks.c')
