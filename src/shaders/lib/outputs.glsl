// What a pass writes that draws both in the picture and in a mirror. A mirror also keeps how high each thing stands.
layout(location = 0) out vec4 o_color;
#ifdef MIRROR
layout(location = 1) out vec4 o_height;
#endif
