// A torch's record. Its body and its flame share one frame.
#include "../records/torch.glsl"
#include "reflection.glsl"

uniform sampler2D u_torches;
