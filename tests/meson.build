subdir('library')
if not meson.is_cross_build()
  subdir('bench')
  subdir('recipes')
endif

if build_demo
  subdir('platform')
  subdir('rules')
  subdir('lessons')
  subdir('play')
  subdir('inspector')
  subdir('listing')
  subdir('ports')
endif
