# The inspector's two back ends, each on a scene with four faults. Run them from the build folder,
# where they find their source.

inspector_examples = {
  'sdl': executable('inspector-sdl', 'inspector_sdl.c', c_args: strict_warnings,
                    dependencies: [actionlist_inspector_dep, sdl2, sdl2_ttf]),
}

imgui = dependency('imgui', version: '>= 1.86', required: false, include_type: 'system')
if imgui.found() and add_languages('cpp', required: false, native: false)
  inspector_examples += {
    'imgui': executable('inspector-imgui', 'inspector_imgui.cpp',
                        dependencies: [actionlist_inspector_dep, sdl2, imgui]),
  }
endif
