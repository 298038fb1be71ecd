/// `npm run build:server` lists the site's files. Only this crate is compiled again for them.
#[cfg(site_inside)]
const SITE: tengen::cli::SiteFiles = include!(env!("TENGEN_SITE_FILES"));
#[cfg(not(site_inside))]
const SITE: tengen::cli::SiteFiles = &[];

fn main() -> std::process::ExitCode {
    tengen::cli::main(SITE)
}
