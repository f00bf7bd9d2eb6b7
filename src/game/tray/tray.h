/* The tray: the cards on their schedule, and the palette that they come from.
 *
 * The plan in `editor` is the truth. After any edit, tray_arrange has it previewed and scheduled.
 * Each card then glides to where it now belongs, so no edit needs an animation of its own. */
#ifndef TRAY_TRAY_H
#define TRAY_TRAY_H

#include "game/panels/panels.h"
#include "game/rules/editor.h"

/* ---- schedule.c ---- */

/* A plan laid out in time: a column for each beat, across all lanes, and each card as wide as it
 * lasted in a preview. Nothing here knows of pixels.
 *
 *     beat     1     2     3        4
 *            [Move][ Fade - - - - - - - -]     cards that play together are stacked
 *                  [Move][Move][Z][ Move ]     one that takes no time lies in a chip space
 */

#define CHIP_COLUMNS 0.8f /* the width of a card that takes no time */

struct timed_card {
    int start; /* in beats; a Repeat or an Until starts where its first round ends */
    int beats;
    bool is_reached; /* if not, it never plays, and has the length that it would have at least */
    struct rect box; /* across in columns, and down in shares of its lane's height */
};

struct schedule {
    /* After a lane's last card comes one more: the free slot, where another would go. */
    struct timed_card cards[PLAN_LANES][LANE_MAX_CARDS + 1];
    /* Cards that take no time lie in narrow columns of their own, each in front of this beat. */
    int chip_beats[PLAN_LANES * LANE_MAX_CARDS];
    int chip_count;
    int tiers[PLAN_LANES]; /* the most cards that are stacked on each lane */
    float width;
};

void schedule_build(struct schedule *schedule, const struct plan *plan,
                    const struct preview *preview);

/* Where a beat's own column begins, after its chip space. */
float schedule_column(const struct schedule *schedule, int beat);

/* From a time in beats to a position, and back. A beat runs from the start of its chip space. */
float schedule_position(const struct schedule *schedule, float beats);
float schedule_beats_at(const struct schedule *schedule, float position);

/* ---- card_face.c ---- */

#define CARD_RADIUS 8.0f

/* Each float runs from 0 to 1. */
struct card_look {
    struct card card;
    struct color color;
    float hover;
    float open;      /* it does not block */
    float unreached; /* the run ends, or goes another way, before its turn */
    float running, finished, progress;
    int round; /* of a Repeat that is running, from 1; or else 0 */
};

extern const enum icon CARD_ICONS[CARD_KIND_COUNT];

void card_draw_body(const struct ui *ui, const struct card_look *look, struct rect face);

/* Its icons and its name go at the start of `room`, in the middle of one column if that is wide
 * enough for them. Returns the width that they took. */
float card_draw_words(const struct ui *ui, const struct card_look *look, struct rect room,
                      float column_width);

/* ---- tray.c ---- */

/* Which part of the screen the arrows and Enter work on. */
enum zone {
    ZONE_MENU,
    ZONE_LANES,
    ZONE_PALETTE,
    ZONE_ANY /* for a key that works in all three */
};

/* It outlasts its card's place in the plan, so that it can fade out. */
struct card_sprite {
    struct card card;
    struct slot slot;
    bool is_laid;
    struct rect box; /* where it is drawn: see tray_layout.c */
    float alpha;
    struct {
        char hover, open, unreached, finished, swell;
    } glows; /* only their addresses are used: see ui_glow */
};

struct tray {
    struct ui *ui;
    struct sidebar *sidebar; /* whose note explains the cards */
    struct stage *stage;     /* whose preview and run it shows */
    struct editor editor;
    struct schedule schedule;
    struct card_sprite sprites[CARD_ID_LIMIT]; /* by the ids of their cards */
    struct menu palette, pagers;
    act editing;  /* the list that takes the player's edits */
    char changed; /* an event, emitted at each edit */

    enum zone zone;
    struct slot cursor; /* the selected card; new ones go after it. Index -1 is the lane's head. */
    bool cursor_was_clicked; /* the player put it there with a click, and may click again */
    enum event_color event;  /* the colour that a new card gets: the one last seen */

    struct card_sprite *pressed; /* by the last click; not laid, if the card is new */
    struct card_sprite *carried; /* the same while it is being dragged, or else NULL */
    struct slot gap;             /* where it would land; lane -1 if nowhere */

    struct rect area, ruler, cards, foot;
    struct rect heads[PLAN_LANES]; /* boxes, with no height for a lane that the level lacks */
    float column_width;
    float scroll; /* how many columns are hidden to the left, on its way to... */
    float scroll_goal;
    float followed; /* the playhead, when it was last scrolled into view */

    float opacity;  /* how much of it the player can see */
    float shake;    /* at a refusal */
    float editable; /* 1 while the palette is out, and 0 for the legend of a run */
    bool is_ruler_hovered;
};

void tray_init(struct tray *tray, struct ui *ui, struct sidebar *sidebar);

/* Starts on the plan that a stage has just been given. */
void tray_open(struct tray *tray, struct stage *stage, const struct plan *plan);
void tray_arrange(struct tray *tray);
void tray_select(struct tray *tray, struct slot slot);

/* A card as the palette offers it now. */
struct card tray_new_card(const struct tray *tray, enum card_kind kind);

/* The sprite of the card in a slot, or NULL. */
struct card_sprite *tray_sprite_at(struct tray *tray, struct slot slot);

/* ---- tray_layout.c ---- */

/*             ruler: 1  2  3  4 ...       A BOX is a place among the lanes. It counts columns
 *      head | cards                       across and canvas units down, so it holds however the
 *      head | cards                       tray is scrolled or moved.
 *      foot: the palette, or the legend
 */

#define CARD_SPACING 4.0f

/* The height that it would like. Given less, it squeezes its lanes. */
float tray_height(const struct tray *tray, float width);
void tray_lay_out(struct tray *tray, struct rect area, float opacity);

/* Scrolls only as far as to show a stretch of columns. */
void tray_reveal(struct tray *tray, float from, float to);

struct rect tray_box(const struct tray *tray, struct slot slot);

/* From boxes to the canvas, and back. */
float tray_x(const struct tray *tray, float column);
struct rect tray_card_rect(const struct tray *tray, struct rect box);
struct rect tray_lane_rect(const struct tray *tray, int lane);
struct point tray_position_at(const struct tray *tray, struct point point);

/* The card at a point or else the last that starts left of it, which may be the lane's head. The
 * lane is -1 away from the lanes. */
struct slot tray_slot_at(const struct tray *tray, struct point point);

/* ---- palette.c: a button for each kind of card, and then the tools ---- */

/* A button's index is either a kind of card or one of these. */
enum tool {
    TOOL_CHANGE = CARD_KIND_COUNT, /* blocking, a Repeat's count, or a colour */
    TOOL_SPAN,                     /* of an Until */
    TOOL_REMOVE,
    TOOL_UNDO,
    TOOL_REDO,
    TOOL_RESET,
    TOOL_END
};

void palette_suit(struct tray *tray); /* to the level, and to the selected card */
void palette_lay_out(struct tray *tray);
void palette_draw(const struct tray *tray); /* or the legend, in a run */

/* ---- sprites.c: the cards ---- */

void sprites_move(struct tray *tray);

/* How a card looks, as the run has left it at the playhead. */
struct card_look sprite_look(const struct tray *tray, const struct card_sprite *sprite);
void sprite_draw(const struct tray *tray, const struct card_sprite *sprite);

/* ---- ruler.c: the beats, the events and the playhead ---- */

/* An endless action that lets the player move the playhead and scroll, in a run too. */
act scrubbing(struct tray *tray);
void ruler_draw_under_cards(const struct tray *tray);
void ruler_draw_playhead(const struct tray *tray);

/* ---- tray_draw.c ---- */

void tray_draw(const struct tray *tray);

/* Where the "+" is: the slot that a new card, or the one being dragged, would take. */
struct slot tray_next_slot(const struct tray *tray);

/* The side, -1 or 1, to which all of a lane's cards have scrolled out of view; or else 0. */
int tray_side_of_hidden_lane(const struct tray *tray, int lane);

/* ---- edits.c: what a player can do to the cards, whichever device asks ---- */

void edit_select(struct tray *tray, struct slot slot);
void edit_insert(struct tray *tray, struct slot slot, enum card_kind kind);
void edit_remove(struct tray *tray, struct slot slot);
void edit_move(struct tray *tray, struct slot from, struct slot to);

/* Does what a button of the palette does: adds a card after the selected one, or uses a tool. */
void edit_use(struct tray *tray, int use);

/* Lays other cards, which the note then calls by `name`. */
void edit_replace(struct tray *tray, const struct plan *plan, const char *name);

/* Puts what a card does in the sidebar, unless that is busy explaining a failure. */
void edit_explain(struct tray *tray, struct card card);

/* ---- editing.c, and keys.c and drag.c, which work for it ---- */

/* An endless action that turns mouse, touch, keys and gamepad into edits. */
act editing(struct tray *tray);

/* Carries out the press on offer if it is one of the tray's, and names those. */
void keys_obey(struct tray *tray);

/* Released without moving, a drag adds a new card, or changes one that was clicked before. */
void drag_start(struct tray *tray, struct card_sprite *sprite);

#endif
