/* Two other ways to get a normal, to compare with the exact one. */

/* What most tutorials use: the cross product with every product of two waves dropped. */
vec3 shortcut_normal(SurfacePoint p) {
    return vec3(-p.y_x, p.x_x + p.z_z - 1.0, -p.y_z);
}

/* Two more sums of the waves, one cell along x and one along z. */
vec3 chosen_normal(SurfacePoint p, Detail detail, vec2 rest, float spacing) {
    int neighbours = scene.shading_normals == NORMALS_DIFFERENCES && spacing > 0.0 ? 2 : 0;
    vec3 along_x = vec3(p.x_x, p.y_x, p.z_x), along_z = vec3(p.x_z, p.y_z, p.z_z);
    for (int i = 0; i < neighbours; i++) {
        vec2 beside = rest + spacing * vec2(1 - i, i);
        vec3 tangent = (position_of(surface_at(detail, beside.x, beside.y)) - position_of(p)) / spacing;
        if (i == 0) along_x = tangent;
        else along_z = tangent;
    }
    return scene.shading_normals == NORMALS_SHORTCUT ? shortcut_normal(p) : cross(along_z, along_x);
}
