/* Packs masks into rows of one texture, and finds them again through a hash table. */
#include "platform/atlas.h"

#include "platform/geometry.h"

/* A clear border keeps a stretched mask from picking up its neighbours. */
enum {
    BORDER = 1
};
static const Uint32 clear_white = 0x00ffffff;

static void forget_masks(struct atlas *atlas) {
    SDL_zeroa(atlas->slots);
    SDL_zero(atlas->shelf);
    atlas->count = 0;
}

void atlas_reset(struct atlas *atlas, SDL_Texture *texture, int side) {
    if (atlas->texture) {
        SDL_DestroyTexture(atlas->texture);
    }
    atlas->texture = texture;
    atlas->side = side;
    forget_masks(atlas);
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

static struct mask *slot_for(struct atlas *atlas, Uint64 key) {
    size_t index = (size_t)(key ^ key >> 32) % ATLAS_SLOTS;
    while (atlas->slots[index].key != 0 && atlas->slots[index].key != key) {
        index = (index + 1) % ATLAS_SLOTS;
    }
    return &atlas->slots[index];
}

const struct mask *atlas_find(struct atlas *atlas, Uint64 key) {
    const struct mask *slot = slot_for(atlas, key);
    return slot->key == key ? slot : NULL;
}

static SDL_Rect make_room(struct atlas *atlas, int width, int height) {
    SDL_Rect *shelf = &atlas->shelf;
    if (shelf->w + width > atlas->side) {
        *shelf = (SDL_Rect){.y = shelf->y + shelf->h};
    }
    if (shelf->y + height > atlas->side) {
        forget_masks(atlas);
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
static SDL_Rect upload(struct atlas *atlas, SDL_Surface *picture) {
    int width = picture->w + 2 * BORDER;
    int height = picture->h + 2 * BORDER;
    bool fits = width <= atlas->side && height <= atlas->side;
    SDL_Surface *bordered = fits ? new_picture(width, height) : NULL;
    if (!bordered) {
        return (SDL_Rect){0};
    }
    SDL_FillRect(bordered, NULL, clear_white);
    SDL_SetSurfaceBlendMode(picture, SDL_BLENDMODE_NONE);
    SDL_BlitSurface(picture, NULL, bordered, &(SDL_Rect){.x = BORDER, .y = BORDER});

    SDL_Rect room = make_room(atlas, width, height);
    SDL_UpdateTexture(atlas->texture, &room, bordered->pixels, bordered->pitch);
    SDL_FreeSurface(bordered);
    return (SDL_Rect){room.x + BORDER, room.y + BORDER, picture->w, picture->h};
}

struct mask *atlas_add(struct atlas *atlas, Uint64 key, SDL_Surface *picture) {
    if (atlas->count >= ATLAS_SLOTS / 2) {
        forget_masks(atlas);
    }
    SDL_Rect place = picture ? upload(atlas, picture) : (SDL_Rect){0};
    SDL_FreeSurface(picture);

    struct mask *mask = slot_for(atlas, key);
    *mask = (struct mask){.key = key, .place = place};
    atlas->count++;
    return mask;
}

SDL_Surface *mask_paint(int width, int height,
                        float (*coverage)(const void *shape, float x, float y), const void *shape) {
    SDL_Surface *picture = new_picture(width, height);
    if (!picture) {
        return NULL;
    }
    Uint32 *pixel = picture->pixels;
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++) {
            float filled = clamp(coverage(shape, (float)x + 0.5f, (float)y + 0.5f), 0, 1);
            *pixel++ = (Uint32)(filled * 255) << 24 | clear_white;
        }
    }
    return picture;
}
