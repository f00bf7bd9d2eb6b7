scenery = files('../art.c', 'body.c', 'events.c', 'grid.c', 'sparks.c')
