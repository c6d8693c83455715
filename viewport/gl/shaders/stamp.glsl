// The stamps of a 2D level. Each reads only its own part of an atlas, so tiles have no seams.
VARYING vec2 texel;
VARYING vec4 tint;
flat VARYING vec4 source; // Its low and high corners.

#ifdef VERTEX
layout(location = 0) in vec4 corner; // In device pixels, and in the picture's.
layout(location = 1) in vec4 sourceBox;
layout(location = 2) in vec4 color;

uniform float brightness;

void main()
{
    texel = corner.zw;
    source = sourceBox;
    tint = premultiplied(vec4(color.rgb * brightness, color.a));
    gl_Position = pixelToClip(corner.xy);
}
#else
uniform sampler2D image;
uniform vec4 picture; // Its size, and whether it is sharp and repeats.

void main()
{
    vec2 size = source.zw - source.xy;
    float footprint = max(length(dFdx(texel)), length(dFdy(texel)));
    vec2 at = picture.w > 0.5 ? source.xy + mod(texel - source.xy, size) : texel;
    float level = max(0.0, log2(min(footprint, min(size.x, size.y))) - 0.5);
    if (picture.z > 0.5 && footprint < 1.01)
        at = floor(at + 0.001) + 0.5;
    vec2 inset = 0.5 * min(vec2(exp2(ceil(level))), size);
    at = clamp(at, source.xy + inset, source.zw - inset);
    result = tint * textureLod(image, at / picture.xy, level);
}
#endif
