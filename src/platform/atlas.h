/* An atlas is one texture that holds many masks: white pictures of words, corners and strokes,
 * which are tinted as they are drawn. When it is full it starts again, so its memory is fixed.
 * Private to the platform layer. */
#ifndef PLATFORM_ATLAS_H
#define PLATFORM_ATLAS_H

#include <SDL.h>
#include <stdbool.h>

enum {
    ATLAS_SLOTS = 8192
};

struct mask {
    Uint64 key; /* 0 in an empty slot */
    SDL_Rect place;
    float advance; /* for text: how far it moves the pen */
    int ascent;    /* for text: from its top to the baseline */
};

struct atlas {
    SDL_Texture *texture;
    int side;
    SDL_Rect shelf; /* the row being filled; w is how much of it is used */
    int count;
    struct mask slots[ATLAS_SLOTS];
};

/* Empties the atlas and gives it `texture`, which may be NULL, in place of the one it had. */
void atlas_reset(struct atlas *atlas, SDL_Texture *texture, int side);

/* A key is a hash of all that decides how a mask looks. Start from 0 and mix in each part. */
Uint64 atlas_key(Uint64 key, const void *part, size_t size);

/* The pointer that these two return is good until the next atlas_add. */
const struct mask *atlas_find(struct atlas *atlas, Uint64 key);
/* Frees `picture`. If that is NULL or too large, the mask is blank. */
struct mask *atlas_add(struct atlas *atlas, Uint64 key, SDL_Surface *picture);

/* A picture for atlas_add. `coverage` says how much of the pixel centred on x, y is filled. */
SDL_Surface *mask_paint(int width, int height,
                        float (*coverage)(const void *shape, float x, float y), const void *shape);

#endif
