// Morphological antialiasing (Reshetov 2009), only where the depth buffer shows a silhouette or a
// crease. Multisampling costs a software rasteriser three times the frame, and this leaves textures
// and the grid sharp.
uniform sampler2D image;

const float leastContrast = 0.04;

vec4 colorAt(vec2 pixel)
{
    return texelFetch(image, ivec2(clamp(pixel, vec2(0.0), viewport.zw - 1.0)), 0);
}

float lumaAt(vec2 pixel)
{
    return dot(colorAt(pixel).rg, vec2(0.4, 0.6));
}

// What a step back of one pixel's length adds to the depth buffer.
float depthStep(float depth)
{
    return lens.x * (depthMap.x - depth) + lens.y * depthMap.y + 4e-7;
}

#ifdef VERTEX
// The largest second difference. It is zero across a plane, whose depth is linear on screen.
float bend(mat4 values)
{
    mat4 turned = transpose(values);
    vec4 most = vec4(0.0);
    for (int i = 1; i < 3; ++i) {
        most = max(most, abs(values[i - 1] - 2.0 * values[i] + values[i + 1]));
        most = max(most, abs(turned[i - 1] - 2.0 * turned[i] + turned[i + 1]));
    }
    return max(max(most.x, most.y), max(most.z, most.w));
}

// One point for each tile of 8 by 8 pixels. Only the tiles that hold an edge are drawn.
void main()
{
    int columns = (int(viewport.z) + 7) / 8;
    vec2 corner = 8.0 * vec2(gl_VertexID % columns, gl_VertexID / columns);
    mat4 depths;
    mat4 lumas;
    for (int x = 0; x < 4; ++x) {
        for (int y = 0; y < 4; ++y) {
            depths[x][y] = depthAt(corner + 3.0 * vec2(x, y) - 0.5);
            lumas[x][y] = lumaAt(corner + 3.0 * vec2(x, y) - 0.5);
        }
    }
    bool edge = bend(depths) > 0.7 * depthStep(depths[1][1]) && bend(lumas) > 1.5 * leastContrast;
    gl_Position = pixelToClip(edge ? min(corner + 4.0, viewport.zw - 1.0) : vec2(-99.0));
    gl_PointSize = 8.0;
}
#else
const float longestStair = 10.0;

// Follows an edge. x: how many pixels it runs on; y: 1 if it then turns into this pixel's row.
vec2 follow(vec2 pixel, vec2 along, vec2 across, float here, float jump)
{
    for (float run = 1.0; run < longestStair; ++run) {
        float ours = lumaAt(pixel + run * along);
        float theirs = lumaAt(pixel + run * along + across);
        if ((theirs - ours) / jump < 0.4)
            return vec2(run - 0.5, step(0.5, (ours - here) / jump));
    }
    return vec2(longestStair, 0.0);
}

void main()
{
    const vec2 right = vec2(1.0, 0.0);
    const vec2 up = vec2(0.0, 1.0);
    vec2 pixel = gl_FragCoord.xy - viewport.xy;
    float depth = depthAt(pixel);
    vec2 bend = abs(vec2(depthAt(pixel + right) + depthAt(pixel - right),
                         depthAt(pixel + up) + depthAt(pixel - up)) - 2.0 * depth);
    float here = lumaAt(pixel);
    vec2 ahead = vec2(lumaAt(pixel + right), lumaAt(pixel + up)) - here;
    vec2 behind = vec2(lumaAt(pixel - right), lumaAt(pixel - up)) - here;
    vec2 contrast = max(abs(ahead), abs(behind));
    if (max(bend.x, bend.y) < 0.1 * depthStep(depth) || max(contrast.x, contrast.y) < leastContrast)
        discard;

    vec2 axis = contrast.x > contrast.y * 1.2 ? right : up;
    bool forwards = abs(dot(ahead, axis)) > abs(dot(behind, axis));
    vec2 across = forwards ? axis : -axis;
    float jump = dot(forwards ? ahead : behind, axis);
    vec2 one = follow(pixel, axis.yx, across, here, jump);
    vec2 other = follow(pixel, -axis.yx, across, here, jump);
    vec2 nearer = one.x + 0.01 * other.y < other.x + 0.01 * one.y ? one : other;
    float stair = one.x + other.x;
    // At the corner of a stair the edge is cut in half, whichever way it runs.
    float corner = min(contrast.x, contrast.y) > 0.6 * abs(jump) ? 0.3 : 0.0;
    float share = max(nearer.y * (0.5 - nearer.x / stair), corner);
    result = mix(colorAt(pixel), colorAt(pixel + across), share);
}
#endif
