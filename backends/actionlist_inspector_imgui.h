/* The inspector as a window of Dear ImGui, 1.86 or later. This header is C++.
 *
 *     #define ACT_RECORD_SOURCE                 // before actionlist.h, in every file; or use -D
 *     #include "actionlist_inspector_imgui.h"
 *     act_inspector *inspector = act_inspector_imgui_create(world);
 *     act_update(world, act_inspector_time(inspector, dt));
 *     act_inspector_imgui_draw(inspector);      // between ImGui::NewFrame and ImGui::Render
 *
 * Tab opens it. It reads ImGui's input, so heed WantCaptureMouse and WantCaptureKeyboard as usual.
 * Source files are looked for from the working folder. */
#ifndef ACTIONLIST_INSPECTOR_IMGUI_H
#define ACTIONLIST_INSPECTOR_IMGUI_H

#include "actionlist_inspector.h"

#include <imgui.h>

namespace act_imgui_ {

inline ImU32 ink(uint32_t color) {
    return IM_COL32(color >> 24, color >> 16 & 0xff, color >> 8 & 0xff, color & 0xff);
}

inline void rect(void *, act_rect at, float radius, uint32_t color) {
    ImGui::GetWindowDrawList()->AddRectFilled({at.x, at.y}, {at.x + at.width, at.y + at.height},
                                              ink(color), radius);
}

inline void line(void *, act_point from, act_point to, uint32_t color) {
    ImGui::GetWindowDrawList()->AddLine({from.x, from.y}, {to.x, to.y}, ink(color), 2);
}

inline void text(void *code_font, const char *words, act_point at, act_font font, uint32_t color) {
    ImFont *face = font == ACT_FONT_CODE ? static_cast<ImFont *>(code_font) : nullptr;
    float size = ImGui::GetFontSize();
    ImGui::GetWindowDrawList()->AddText(face, size, {at.x, at.y - size / 2}, ink(color), words);
}

inline float measure(void *code_font, const char *words, act_font font) {
    ImFont *face =
        font == ACT_FONT_CODE && code_font ? static_cast<ImFont *>(code_font) : ImGui::GetFont();
    return face->CalcTextSizeA(ImGui::GetFontSize(), FLT_MAX, 0, words).x;
}

inline void clip(void *, const act_rect *to) {
    if (to) {
        ImGui::GetWindowDrawList()->PushClipRect({to->x, to->y},
                                                 {to->x + to->width, to->y + to->height});
    } else {
        ImGui::GetWindowDrawList()->PopClipRect();
    }
}

inline bool is_pressed(ImGuiKey key, bool repeats) {
#if IMGUI_VERSION_NUM < 18700
    key = ImGui::GetKeyIndex(key);
#endif
    return ImGui::IsKeyPressed(key, repeats);
}

inline void pass_keys(act_inspector *inspector) {
    const ImGuiKey keys[] = {/* in the order of act_inspector_key */
                             ImGuiKey_UpArrow,    ImGuiKey_DownArrow, ImGuiKey_LeftArrow,
                             ImGuiKey_RightArrow, ImGuiKey_PageUp,    ImGuiKey_PageDown,
                             ImGuiKey_Home,       ImGuiKey_End,       ImGuiKey_Enter,
                             ImGuiKey_Escape,     ImGuiKey_Backspace};
    for (int key = 0; key <= ACT_PRESS_BACKSPACE; key++) {
        if (is_pressed(keys[key], true)) {
            act_inspector_press(inspector, static_cast<act_inspector_key>(key));
        }
    }
    for (ImWchar letter : ImGui::GetIO().InputQueueCharacters) {
        const char typed[] = {letter >= ' ' && letter <= '~' ? static_cast<char>(letter) : '\0', 0};
        act_inspector_type(inspector, typed);
    }
    if (act_inspector_type(inspector, "")) {
#if IMGUI_VERSION_NUM < 18800
        ImGui::CaptureKeyboardFromApp();
#else
        ImGui::SetNextFrameWantCaptureKeyboard(true);
#endif
    }
}

inline void pass_mouse(act_inspector *inspector) {
    const ImGuiIO &io = ImGui::GetIO();
    act_point at = {io.MousePos.x, io.MousePos.y};
    if (!ImGui::IsItemHovered() && !ImGui::IsItemActive() && !ImGui::IsItemDeactivated() &&
        io.WantCaptureMouse) {
        return; /* it is over some other window */
    }
    if (io.MouseDelta.x != 0 || io.MouseDelta.y != 0) {
        act_inspector_point(inspector, ACT_POINTER_MOVE, at);
    }
    if (ImGui::IsMouseClicked(0) || ImGui::IsMouseReleased(0)) {
        act_inspector_point(inspector, io.MouseDown[0] ? ACT_POINTER_DOWN : ACT_POINTER_UP, at);
    }
    act_inspector_scroll(inspector, io.MouseWheel);
}

} // namespace act_imgui_

/* If your usual font is not of fixed width, give one that is for the code. */
inline act_inspector *act_inspector_imgui_create(act_world *world, ImFont *code_font = nullptr) {
    using namespace act_imgui_;
    act_inspector_host host = {code_font,
                               rect,
                               act_imgui_::line,
                               text,
                               measure,
                               clip,
                               act_inspector_load_file,
                               act_inspector_save_file,
                               [](void *, const char *words) { ImGui::SetClipboardText(words); },
                               [](void *, const char *words) { fprintf(stderr, "%s\n", words); },
                               nullptr,
                               nullptr,
                               nullptr};
    return act_inspector_create(world, &host);
}

/* Pass false if Tab is yours, and open it with act_inspector_press and ACT_PRESS_TOGGLE. */
inline void act_inspector_imgui_draw(act_inspector *inspector, bool opens_on_tab = true) {
    if (opens_on_tab && !ImGui::GetIO().WantTextInput &&
        act_imgui_::is_pressed(ImGuiKey_Tab, false)) {
        act_inspector_press(inspector, ACT_PRESS_TOGGLE);
    }
    if (!act_inspector_is_open(inspector)) {
        return;
    }
    ImVec2 screen = ImGui::GetIO().DisplaySize;
    ImGui::SetNextWindowPos({screen.x - 8, 8}, ImGuiCond_FirstUseEver, {1, 0});
    ImGui::SetNextWindowSize({560, screen.y - 16}, ImGuiCond_FirstUseEver);
    ImGui::SetNextWindowSizeConstraints({400, 360}, {FLT_MAX, FLT_MAX});
    if (ImGui::Begin("actionlist", nullptr,
                     ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse |
                         ImGuiWindowFlags_NoNav)) {
        ImVec2 at = ImGui::GetCursorScreenPos();
        ImVec2 size = ImGui::GetContentRegionAvail();
        ImGui::InvisibleButton("panel", size); /* so that a drag does not move the window */
        act_imgui_::pass_mouse(inspector);
        if (ImGui::IsWindowFocused()) {
            act_imgui_::pass_keys(inspector);
        }
        ImGui::GetWindowDrawList()->PushClipRectFullScreen(); /* the X-ray draws on the game */
        act_inspector_draw(inspector, {at.x, at.y, size.x, size.y});
        ImGui::GetWindowDrawList()->PopClipRect();
    }
    ImGui::End();
}

#endif
