//! Where the cells are in a mail's picture. The board is found by its wood, so that this shares no
//! figure with the code that draws it.

use hexpost::hex::Cell;

use super::Mail;

const WOOD: [u8; 3] = [0xe6, 0xc3, 0x86];

/// Where a picture is shown: its left, its top and its width.
pub type Frame = [f64; 3];

/// A board on a screen.
pub struct ShownBoard {
    centre: [f64; 2],
    cell_width: f64,
    side: usize,
    is_upright: bool,
}

impl ShownBoard {
    /// The board in the mail's last picture, when that is shown in this frame.
    pub fn new(mail: &Mail, [left, top, width]: Frame, side: usize, is_upright: bool) -> Self {
        let files = mail.files();
        let (_, png) = files.iter().rfind(|it| it.0.ends_with(".png")).unwrap();
        let mut decoder = png::Decoder::new(std::io::Cursor::new(png));
        decoder.set_transformations(png::Transformations::EXPAND);
        let mut reader = decoder.read_info().unwrap();
        let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
        let columns = reader.next_frame(&mut pixels).unwrap().width as usize;

        let zoom = width / columns as f64;
        let extent = |coordinate: &dyn Fn(usize) -> usize| {
            let wood = pixels.chunks(3).enumerate().filter(|(_, it)| *it == WOOD);
            let found = wood.map(|(at, _)| coordinate(at));
            [found.clone().min().unwrap(), found.max().unwrap() + 1].map(|it| zoom * it as f64)
        };
        let [west, east] = extent(&|at| at % columns);
        let [north, south] = extent(&|at| at / columns);
        let cells_across = match is_upright {
            true => side as f64,
            false => 1.5 * side as f64 - 0.5,
        };
        ShownBoard {
            centre: [left + west.midpoint(east), top + north.midpoint(south)],
            cell_width: (east - west) / cells_across,
            side,
            is_upright,
        }
    }

    pub fn middle(&self, cell: &str) -> [f64; 2] {
        let cell: Cell = cell.parse().unwrap();
        let [column, row] =
            [cell.column() as f64, cell.row() as f64].map(|it| it - (self.side - 1) as f64 / 2.0);
        let [x, y] = match self.is_upright {
            true => [(column - row) / 2.0, column + row],
            false => [column + row / 2.0, row],
        };
        [
            self.centre[0] + self.cell_width * x,
            self.centre[1] + self.cell_width * y * 3f64.sqrt() / 2.0,
        ]
    }

    /// Asserts that each cell's link lies at its middle, and where a thumb may land beside that.
    /// `links_at` gives the link at each of some points.
    pub fn assert_links_cover(
        &self,
        cells: &[String],
        links_at: impl Fn(&[[f64; 2]]) -> Vec<String>,
    ) {
        for [right, down] in [[-0.3, -0.25], [0.0, 0.0], [0.3, 0.25]] {
            let point = |cell: &String| {
                let [x, y] = self.middle(cell);
                [x + right * self.cell_width, y + down * self.cell_width]
            };
            assert_links_are_of(cells, &links_at(&Vec::from_iter(cells.iter().map(point))));
        }
    }
}

#[track_caller]
pub fn assert_links_are_of(cells: &[String], links: &[String]) {
    assert_eq!(links.len(), cells.len());
    for (cell, link) in cells.iter().zip(links) {
        let body = link.rsplit_once("body=").map_or("", |(_, body)| body);
        let typed = body.split(|c: char| !c.is_alphanumeric()).next();
        assert_eq!(typed, Some(cell.as_str()), "{cell} gave {link}");
    }
}
