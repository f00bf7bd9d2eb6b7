/* Packs masks into rows of one texture, and finds them again through a hash table. */
#include "platform/canvas.h"

/* A clear border keeps a stretched mask from picking up its neighbours. */
enum {
    BORDER = 1
};
static const Uint32 clear_white = 0x00ffffff;

void atlas_clear(struct atlas *atlas) {
    SDL_zeroa(atlas->slots);
    SDL_zero(atlas->shelf);
    atlas->count = 0;
}

/* FNV-1a. With 64 bits and a few thousand masks, two keys will not meet. */
Uint64 atlas_key(Uint64 key, const void *part, size_t size) {
    const Uint8 *bytes = part;
    if (key == 0) {
        key = 0xcbf29ce484222325U;
    }
    for (size_t i = 0; i < size; i++) {
        key = (key ^ bytes[i]) * 0x100000001b3U;
    }
    return key;
}

struct mask *atlas_find(struct atlas *atlas, Uint64 key) {
    size_t index = (size_t)(key ^ key >> 32) % ATLAS_SLOTS;
    while (atlas->slots[index].key != 0 && atlas->slots[index].key != key) {
        index = (index + 1) % ATLAS_SLOTS;
    }
    return &atlas->slots[index];
}

static SDL_Rect make_room(struct atlas *atlas, int width, int height) {
    SDL_Rect *shelf = &atlas->shelf;
    if (shelf->w + width > atlas->side) {
        *shelf = (SDL_Rect){.y = shelf->y + shelf->h};
    }
    if (shelf->y + height > atlas->side) {
        atlas_clear(atlas);
    }
    SDL_Rect room = {shelf->w, shelf->y, width, height};
    shelf->w += width;
    shelf->h = SDL_max(shelf->h, height);
    return room;
}

static SDL_Surface *new_picture(int width, int height) {
    return SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, SDL_PIXELFORMAT_ARGB8888);
}

/* SDL first carries out any drawing that still needs the pixels being replaced. */
struct mask *atlas_add(struct atlas *atlas, Uint64 key, SDL_Surface *picture) {
    if (atlas->count >= ATLAS_SLOTS / 2) {
        atlas_clear(atlas);
    }
    SDL_Rect place = {0};
    bool fits = picture && SDL_max(picture->w, picture->h) + 2 * BORDER <= atlas->side;
    SDL_Surface *bordered =
        fits ? new_picture(picture->w + 2 * BORDER, picture->h + 2 * BORDER) : NULL;
    if (bordered) {
        SDL_FillRect(bordered, NULL, clear_white);
        SDL_SetSurfaceBlendMode(picture, SDL_BLENDMODE_NONE);
        SDL_BlitSurface(picture, NULL, bordered, &(SDL_Rect){.x = BORDER, .y = BORDER});
        SDL_Rect room = make_room(atlas, bordered->w, bordered->h);
        SDL_UpdateTexture(atlas->texture, &room, bordered->pixels, bordered->pitch);
        place = (SDL_Rect){room.x + BORDER, room.y + BORDER, picture->w, picture->h};
    }
    SDL_FreeSurface(bordered);
    SDL_FreeSurface(picture);

    struct mask *mask = atlas_find(atlas, key);
    *mask = (struct mask){.key = key, .place = place};
    atlas->count++;
    return mask;
}

SDL_Rect atlas_shape(struct atlas *atlas, const void *shape, size_t size, int width, int height,
                     float (*coverage)(const void *shape, float x, float y)) {
    Uint64 key = atlas_key(0, shape, size);
    const struct mask *known = atlas_find(atlas, key);
    if (known->key == key) {
        return known->place;
    }
    SDL_Surface *picture = new_picture(width, height);
    for (int y = 0; picture && y < height; y++) {
        Uint32 *row = (Uint32 *)picture->pixels + y * width;
        for (int x = 0; x < width; x++) {
            float filled = clamp(coverage(shape, (float)x + 0.5f, (float)y + 0.5f), 0, 1);
            row[x] = (Uint32)(filled * 255) << 24 | clear_white;
        }
    }
    return atlas_add(atlas, key, picture)->place;
}
