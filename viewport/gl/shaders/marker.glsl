VARYING vec2 at;          // Device pixels from the centre, with X the way that it points.
flat VARYING vec2 figure; // Half the size, and the DrawList::Glyph.
flat VARYING vec4 fill;
flat VARYING vec4 outline;

#ifdef VERTEX
// The fields of OverlayBatch::Marker.
layout(location = 0) in vec4 placement;
layout(location = 1) in vec4 look;
layout(location = 2) in vec4 fillColor;
layout(location = 3) in vec4 outlineColor;

void main()
{
    float shown = max(visibility(placement.xy, look.z), look.w);
    figure = vec2(0.5 * look.x, look.y);
    fill = premultiplied(fillColor) * shown;
    outline = premultiplied(outlineColor) * shown;
    at = quadCorner() * (figure.x + 1.0);
    vec2 along = placement.zw;
    gl_Position = pixelToClip(placement.xy + at.x * along + at.y * vec2(-along.y, along.x));
}
#else
// The signed distance to the glyph's edge. `stroke` is half the thickness of a ring or a cross.
float glyph(float radius, float stroke)
{
    vec2 folded = abs(at);
    float sum = (folded.x + folded.y) * 0.7071068;
    switch (int(figure.y)) {
    case 0: // Square
        return length(max(folded - radius + lens.z, 0.0))
               + min(max(folded.x, folded.y) - radius + lens.z, 0.0) - lens.z;
    case 1: // Diamond
        return sum - radius * 0.7071068;
    case 2: // Dot
        return length(at) - radius;
    case 3: // Ring
        return abs(length(at) - radius + stroke) - stroke;
    case 4: // Cross
        return distance(folded, vec2(min(sum * 0.7071068, radius - stroke))) - stroke;
    default: // Arrow: a dart, with a notch in its tail.
        return max(dot(vec2(at.x - radius, folded.y), vec2(0.4061, 0.9138)),
                   dot(vec2(at.x + 0.55 * radius, folded.y), vec2(-0.8922, -0.4517)));
    }
}

void main()
{
    float border = outline.a > 0.0 ? max(floor(lens.z + 0.5), 1.0) : 0.0;
    float away = glyph(figure.x, lens.z + border);
    float inside = clamp(0.5 - away - border, 0.0, 1.0);
    result = fill * inside + outline * (clamp(0.5 - away, 0.0, 1.0) - inside);
}
#endif
