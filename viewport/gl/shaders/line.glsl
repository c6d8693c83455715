// The fields of OverlayBatch::Segment.
flat VARYING vec4 ends;
flat VARYING vec4 neighbours;
flat VARYING vec4 look; // The two depths, the width, and the opacity when hidden.
flat VARYING float edge; // The width of its dark edge.
flat VARYING vec4 tint;
flat VARYING vec4 skyTint; // Where there is only sky or canvas behind it.

float brightness(vec3 rgb)
{
    return dot(rgb, vec3(0.299, 0.587, 0.114));
}

#ifdef VERTEX
layout(location = 0) in vec4 segmentEnds;
layout(location = 1) in vec4 segmentNeighbours;
layout(location = 2) in vec4 segmentLook;
layout(location = 3) in vec4 color;

// On a light sky a thin, pale line would be lost, so it is drawn in a deeper shade.
vec4 againstSky(vec4 own, float width)
{
    if (brightness(haze.rgb) < 0.5 || edge > 0.0 || width > 5.0 * lens.z)
        return own;
    vec3 deep = own.rgb * own.rgb;
    deep *= min(1.0, 0.42 / max(brightness(deep), 1e-3));
    return vec4(mix(own.rgb, deep, smoothstep(0.4, 0.65, brightness(own.rgb))), own.a);
}

void main()
{
    ends = segmentEnds;
    neighbours = segmentNeighbours;
    look = segmentLook;
    // A line thinner than a pixel is drawn a pixel wide, and fainter.
    float width = abs(segmentLook.z);
    look.z = max(width, 1.0);
    edge = segmentLook.z < 0.0 ? lens.z : 0.0;
    tint = premultiplied(color) * min(width, 1.0);
    skyTint = premultiplied(againstSky(color, look.z)) * min(width, 1.0);

    vec2 corner = quadCorner();
    vec2 span = ends.zw - ends.xy;
    vec2 along = dot(span, span) > 1e-8 ? normalize(span) : vec2(1.0, 0.0);
    vec2 outward = along * corner.x + vec2(-along.y, along.x) * corner.y;
    gl_Position = pixelToClip((corner.x < 0.0 ? ends.xy : ends.zw) + outward * (0.5 * look.z + edge + 0.6));
}
#else
// x: the distance to a segment; y: how far along it the nearest point is.
vec2 nearest(vec2 pixel, vec2 from, vec2 to)
{
    vec2 span = to - from;
    float along = clamp(dot(pixel - from, span) / max(dot(span, span), 1e-8), 0.0, 1.0);
    return vec2(length(pixel - from - along * span), along);
}

void main()
{
    vec2 pixel = gl_FragCoord.xy - viewport.xy;
    vec2 own = nearest(pixel, ends.xy, ends.zw);
    // At a joint, each pixel goes to the nearer segment, or in a tie to the earlier.
    const float tie = 1e-3;
    bool before = neighbours.x < 1e8 && nearest(pixel, neighbours.xy, ends.xy).x - tie <= own.x;
    bool after = neighbours.z < 1e8 && own.x - tie > nearest(pixel, ends.zw, neighbours.zw).x;
    float inside = before || after ? -9.0 : 0.5 * look.z + 0.5 - own.x;
    float cover = clamp(inside, 0.0, 1.0);
    float shown = visibility(mix(ends.xy, ends.zw, own.y), mix(look.x, look.y, own.y));
    vec4 ink = tint;
    if (brightness(haze.rgb) >= 0.5 && depthAt(pixel) >= 1.0)
        ink = skyTint;
    vec4 rim = vec4(0.03, 0.04, 0.06, 0.7) * ink.a * (clamp(inside + edge, 0.0, 1.0) - cover);
    result = (ink * cover + rim) * max(shown, look.w);
}
#endif
