/* Depth only. */

void main() {
}
