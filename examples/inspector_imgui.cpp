/* The inspector in a game that has Dear ImGui. Its lines are marked "inspector".
 * Usage: inspector-imgui [TUNINGS-FILE] */
#define ACT_RECORD_SOURCE               /* inspector */
#include "actionlist_inspector_imgui.h" /* inspector */

#include "faults.h"
#include "imgui_on_sdl.h"

static void draw(scene *shown, act_inspector *inspector) {
    ImDrawList *canvas = ImGui::GetBackgroundDrawList();
    for (int i = 0; i < BOXES; i++) {
        const box *drawn = box_of(shown, i);
        ImU32 blue = IM_COL32(69, 200, 245, 255);
        canvas->AddRect({GOAL_X, drawn->y}, {GOAL_X + BOX_SIZE, drawn->y + BOX_SIZE}, blue, 8);
        canvas->AddRectFilled({drawn->x, drawn->y}, {drawn->x + BOX_SIZE, drawn->y + BOX_SIZE},
                              blue, 8);
        canvas->AddText({drawn->x + 10, drawn->y + 21}, IM_COL32_BLACK, BOX_NAMES[i]);
        act_rect place = {drawn->x, drawn->y, BOX_SIZE, BOX_SIZE};
        act_inspector_mark(inspector, place, BOX_NAMES[i], drawn,
                           sizeof *drawn); /* optional: X-ray */
    }
    act_inspector_imgui_draw(inspector); /* inspector */
}

int main(int argc, char **argv) {
    imgui_window window;
    if (!window.open("Why do four boxes not arrive?", 1100, 680)) {
        SDL_Log("cannot open a window: %s", SDL_GetError());
        return 1;
    }
    act_world *world = act_world_create(nullptr);
    act_inspector *inspector = act_inspector_imgui_create(world); /* inspector */
    act_inspector_press(inspector, ACT_PRESS_TOGGLE); /* optional: as if Tab had been pressed */
    if (argc > 1) {
        act_inspector_keep_tunings(inspector, argv[1]); /* optional */
    }
    scene shown = {};
    start_scene(world, &shown);

    while (window.begin_frame()) {
        act_update(world, act_inspector_time(inspector, ImGui::GetIO().DeltaTime)); /* inspector */
        draw(&shown, inspector);
        window.end_frame();
    }
    act_inspector_destroy(inspector);
    act_world_destroy(world);
    window.close();
    return 0;
}
